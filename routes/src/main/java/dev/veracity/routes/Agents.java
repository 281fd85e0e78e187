package dev.veracity.routes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.Endpoint;

/** The collection agents of the reprocessing templates. */
final class Agents {
  private Agents() {}

  /** One that gives released records or batches as they were captured. */
  static Endpoint of(Parameters given, String inputType) {
    Map<String, Object> options =
        new HashMap<>(Map.of("output", "original", "delay", period(given)));
    if (given.has("type")) {
      options.put("udrType", given.required("type"));
    }
    return given.agent(inputType, options, List.of("where"));
  }

  /** How often to look for released work, in milliseconds. */
  static long period(Parameters given) {
    long period = given.millis("period", "1s");
    if (period < 1) {
      throw given.wrong("needs a period of at least 1ms");
    }
    return period;
  }
}
