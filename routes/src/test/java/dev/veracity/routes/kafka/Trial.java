package dev.veracity.routes.kafka;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The command {@code routes/kafka-trial}. */
final class Trial {
  private static final Map<String, Long> DEFAULTS =
      Map.of(
          "--messages", 1_000_000L,
          "--partitions", 6L,
          "--seed", 1L,
          "--nodes", 3L,
          "--kills", 6L,
          "--restarts", 2L,
          "--rounds", 5L);

  private Trial() {}

  public static void main(String[] arguments) {
    Map<String, Long> options = new TreeMap<>(DEFAULTS);
    boolean understood =
        arguments.length % 2 == 1 && List.of("crash", "speed").contains(arguments[0]);
    for (int i = 1; understood && i < arguments.length; i += 2) {
      understood =
          arguments[i + 1].matches("[0-9]{1,9}")
              && options.replace(arguments[i], Long.valueOf(arguments[i + 1])) != null;
    }
    if (!understood) {
      System.err.println("Usage: kafka-trial crash|speed [OPTION NUMBER]...");
      new TreeMap<>(DEFAULTS)
          .forEach((option, number) -> System.err.printf("  %-13s %d%n", option, number));
      System.exit(2);
    }
    // The broker's threads would keep the JVM alive.
    try {
      System.exit(run(arguments[0], options) ? 0 : 1);
    } catch (Exception | AssertionError e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private static boolean run(String trial, Map<String, Long> options) throws Exception {
    long seed = options.get("--seed");
    Workload workload =
        new Workload(
            LocalBroker.shared(),
            options.get("--messages").intValue(),
            options.get("--partitions").intValue(),
            seed);
    if (trial.equals("speed")) {
      new SpeedTrial(workload).run(options.get("--rounds").intValue());
      return true;
    }
    return new CrashTrial(workload, seed)
        .run(
            options.get("--nodes").intValue(),
            options.get("--kills").intValue(),
            options.get("--restarts").intValue());
  }
}
