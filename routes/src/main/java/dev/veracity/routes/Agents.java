package dev.veracity.routes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.Endpoint;

/** The collection agents of the reprocessing templates. */
final class Agents {
  /** How often to look for released work, unless the template is told. */
  static final String PERIOD = "1s";

  private Agents() {}

  /** One that gives released records or batches as they were captured. */
  static Endpoint of(Parameters given, String inputType) {
    Map<String, Object> options =
        new HashMap<>(Map.of("output", "original", "delay", given.period(PERIOD)));
    if (given.has("type")) {
      options.put("udrType", given.required("type"));
    }
    return given.agent(inputType, options, List.of("where", "filter"));
  }
}
