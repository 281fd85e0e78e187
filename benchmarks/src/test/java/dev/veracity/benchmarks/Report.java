package dev.veracity.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** The results, as one Markdown table. */
final class Report {
  private final StringBuilder table =
      new StringBuilder(
          "| work | store | contender | median s | range s | speed / tuned | speed / dead-letter | disk / input |\n"
              + "|---|---|---|--:|--:|--:|--:|--:|\n");

  void add(Comparison comparison, Database database, Map<Contender, Result> results) {
    results.forEach(
        (contender, result) ->
            table.append(
                format(
                    "| %s | %s | %s | %.2f | %.2f–%.2f | %s | %s | %.2fx |\n",
                    comparison.name(),
                    database.name(),
                    contender,
                    result.medianSeconds(),
                    result.leastSeconds(),
                    result.mostSeconds(),
                    speed(result, results.get(Contender.TUNED)),
                    speed(result, results.get(Contender.DEAD_LETTER)),
                    result.medianStoreBytes() / comparison.inputBytes())));
  }

  String table() {
    return table.toString();
  }

  /** What the figures were measured on. */
  static String conditions(int rounds, Path work) throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return format(
        "Rounds: %d. Machine: %d cores (%s), %.0f GiB, %s, %s. JDK: %s %s, with `%s`.\n",
        rounds,
        system.getAvailableProcessors(),
        system.getArch(),
        system.getTotalPhysicalMemorySize() / (double) (1 << 30),
        system.getName(),
        Files.getFileStore(work).type(),
        System.getProperty("java.vm.name"),
        System.getProperty("java.version"),
        String.join(" ", Processes.JVM_FLAGS));
  }

  private static String speed(Result result, Result baseline) {
    return baseline == null
        ? ""
        : format("%.2fx", baseline.medianSeconds() / result.medianSeconds());
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
