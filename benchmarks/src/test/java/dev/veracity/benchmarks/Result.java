package dev.veracity.benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** One contender's runs of one comparison on one database. */
final class Result {
  private final double[] seconds;
  private final double[] storeBytes;

  Result(List<Run> runs) {
    seconds = sorted(runs, run -> run.seconds);
    storeBytes = sorted(runs, run -> run.storeBytes);
  }

  double medianSeconds() {
    return median(seconds);
  }

  double leastSeconds() {
    return seconds[0];
  }

  double mostSeconds() {
    return seconds[seconds.length - 1];
  }

  double medianStoreBytes() {
    return median(storeBytes);
  }

  private static double[] sorted(List<Run> runs, ToDoubleFunction<Run> measure) {
    return runs.stream().mapToDouble(measure).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** What one process took. */
  static final class Run {
    final double seconds;
    final long storeBytes;

    Run(double seconds, long storeBytes) {
      this.seconds = seconds;
      this.storeBytes = storeBytes;
    }
  }
}
