package dev.veracity.core.search;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Tally;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Arrivals and clearances over time, from the tally, so deleted records still count. */
final class Trend {
  private static final int MAX_POINTS = 400;

  private Trend() {}

  /** One point for each hour, or for each day in UTC if those would be many, the last being now. */
  static List<Map<String, Object>> of(Tally tally, InputType inputType, Instant now, long hours) {
    if (hours < 1 || hours > 24L * MAX_POINTS) {
      throw new UsageException("hours must be from 1 to " + 24 * MAX_POINTS + ".");
    }
    ChronoUnit step = hours <= 7 * 24 ? ChronoUnit.HOURS : ChronoUnit.DAYS;
    int points = (int) (step == ChronoUnit.HOURS ? hours : (hours + 23) / 24);
    Instant first = now.truncatedTo(step).minus(points - 1L, step);
    // Place 0 holds all that came before the first point.
    long[] arrived = new long[points + 1];
    long[] cleared = new long[points + 1];
    tally
        .counts()
        .forEach(
            (key, count) -> {
              if (key.source().inputType() == inputType) {
                int place =
                    key.hour().isBefore(first)
                        ? 0
                        : (int) Math.min(points, step.between(first, key.hour()) + 1);
                arrived[place] += count;
                boolean done =
                    key.deleted()
                        || key.state() == State.REPROCESSED
                        || key.state() == State.DELETE_APPROVED;
                cleared[place] += done ? count : 0;
              }
            });
    List<Map<String, Object>> trend = new ArrayList<>();
    long waiting = arrived[0] - cleared[0];
    for (int place = 1; place <= points; place++) {
      waiting += arrived[place] - cleared[place];
      Map<String, Object> point = new LinkedHashMap<>();
      point.put("time", first.plus(place - 1L, step).toString());
      point.put("arrived", arrived[place]);
      point.put("cleared", cleared[place]);
      point.put("waiting", waiting);
      trend.add(point);
    }
    return trend;
  }
}
