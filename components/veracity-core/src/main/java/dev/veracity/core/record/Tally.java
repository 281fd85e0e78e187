package dev.veracity.core.record;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Changes to the number of records, by what they are and by the hour in which they changed. The
 * store adds these up, so the overview reads no record, and its counts outlive a deletion. Summed
 * over hours they are today's totals; summed over one hour, its arrivals.
 */
public final class Tally {
  private final Map<TallyKey, Long> counts = new HashMap<>();

  public void add(TallyKey key, long count) {
    counts.merge(key, count, (a, b) -> a + b == 0 ? null : a + b);
  }

  public void addAll(Tally other) {
    other.counts.forEach(this::add);
  }

  public Map<TallyKey, Long> counts() {
    return Collections.unmodifiableMap(counts);
  }
}
