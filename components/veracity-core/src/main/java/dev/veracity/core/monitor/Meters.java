package dev.veracity.core.monitor;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Shows what a {@link Monitor} read in a Micrometer registry. Micrometer is an optional dependency,
 * so nothing else in core may use this class. The registry refers to it only weakly.
 */
public final class Meters {
  private final MeterRegistry registry;
  private final Map<Series, Meter> meters = new HashMap<>();
  private volatile Map<Series, Long> values = Map.of();
  private volatile boolean stale;

  public Meters(MeterRegistry registry) {
    this.registry = registry;
  }

  /** Registers the series that are new, and removes those that are gone. */
  public synchronized void show(Map<Series, Long> read) {
    for (Series series : List.copyOf(meters.keySet())) {
      if (!read.containsKey(series)) {
        registry.remove(meters.remove(series));
      }
    }
    values = Map.copyOf(read);
    stale = false;
    read.keySet().forEach(series -> meters.computeIfAbsent(series, this::register));
  }

  /** Gauges read NaN until the next {@link #show}, so that an old value does not pass for new. */
  public void markStale() {
    stale = true;
  }

  private Meter register(Series series) {
    Metric metric = series.metric();
    List<Tag> tags =
        series.labels().entrySet().stream()
            .map(label -> Tag.of(label.getKey(), label.getValue()))
            .collect(Collectors.toList());
    if (metric.isCounter()) {
      return FunctionCounter.builder(metric.meterName(), this, self -> self.value(series))
          .description(metric.help())
          .tags(tags)
          .register(registry);
    }
    return Gauge.builder(
            metric.meterName(), this, self -> self.stale ? Double.NaN : self.value(series))
        .description(metric.help())
        .baseUnit(metric.unit())
        .tags(tags)
        .register(registry);
  }

  private double value(Series series) {
    return values.getOrDefault(series, 0L).doubleValue();
  }
}
