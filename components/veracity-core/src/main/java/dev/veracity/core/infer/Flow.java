package dev.veracity.core.infer;

import java.util.List;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Writes a value as YAML on one line, whatever text it holds. */
final class Flow {
  private Flow() {}

  static String of(Object value) {
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    options.setSplitLines(false);
    // Inside a list, text with a line break is escaped, and not written as a block.
    String list = new Yaml(options).dump(List.of(value)).strip();
    return list.substring(1, list.length() - 1);
  }
}
