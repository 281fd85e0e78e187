package dev.veracity.core.expression;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.State;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that have a few fixed values. With a misspelt value, != would select every record. */
final class Statuses {
  private static final Map<String, List<String>> VALUES =
      Map.of(
          "state", names(State.values()),
          "record_status", names(Stage.RecordStatus.values()),
          "data_status", names(Stage.DataStatus.values()),
          "deploy_status", names(Stage.DeployStatus.values()));

  private Statuses() {}

  /** Refuses a value that the name never has. */
  static void check(Name name, Node literal, Object value) {
    String root = Name.root(name.canonical);
    List<String> values = VALUES.get(root);
    if (values != null && !values.contains(value)) {
      throw new Mistake(
          literal.position,
          String.format(
              "%s is not a %s.%s Use one of: %s.",
              literal,
              root.replace('_', ' '),
              Nearest.hint(Values.text(value), values),
              String.join(", ", values)));
    }
  }

  private static List<String> names(Enum<?>[] values) {
    return Stream.of(values).map(Enum::name).collect(Collectors.toList());
  }
}
