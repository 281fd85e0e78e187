package dev.veracity.core.record;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Changes to the number of records, by what they are and by the hour in which they changed. The
 * store adds these up, so the overview reads no record, and its counts outlive a deletion. Summed
 * over hours they are today's totals; summed over one hour, its arrivals. Staged rows are no
 * backlog, and are left out.
 */
public final class Tally {
  private final Map<TallyKey, Long> counts = new HashMap<>();
  private final Map<TallyKey, Long> deliveries = new HashMap<>();
  private final Map<TallyKey, Long> failures = new HashMap<>();

  public void add(TallyKey key, long count) {
    if (!key.source().holdsStagedRows()) {
      counts.merge(key, count, (a, b) -> a + b == 0 ? null : a + b);
    }
  }

  void addDeliveries(TallyKey key, long count) {
    deliveries.merge(key, count, Long::sum);
  }

  void addFailures(TallyKey key, long count) {
    failures.merge(key, count, Long::sum);
  }

  public void addAll(Tally other) {
    other.counts.forEach(this::add);
    other.deliveries.forEach(this::addDeliveries);
    other.failures.forEach(this::addFailures);
  }

  public Map<TallyKey, Long> counts() {
    return Collections.unmodifiableMap(counts);
  }

  /** Replays that a target accepted. Unlike a count, no later change takes one back. */
  public Map<TallyKey, Long> deliveries() {
    return Collections.unmodifiableMap(deliveries);
  }

  /** Replays that failed, which are never taken back either. */
  public Map<TallyKey, Long> failures() {
    return Collections.unmodifiableMap(failures);
  }
}
