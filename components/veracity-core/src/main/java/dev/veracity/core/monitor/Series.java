package dev.veracity.core.monitor;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A metric with a value for each of its labels. */
public final class Series {
  private final Metric metric;
  private final Map<String, String> labels;

  public Series(Metric metric, Map<String, String> labels) {
    this.metric = metric;
    this.labels = Map.copyOf(labels);
  }

  public Series with(String label, String value) {
    Map<String, String> more = new HashMap<>(labels);
    more.put(label, value);
    return new Series(metric, more);
  }

  Metric metric() {
    return metric;
  }

  Map<String, String> labels() {
    return labels;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Series
        && metric == ((Series) other).metric
        && labels.equals(((Series) other).labels);
  }

  @Override
  public int hashCode() {
    return Objects.hash(metric, labels);
  }

  @Override
  public String toString() {
    return metric.meterName() + labels;
  }
}
