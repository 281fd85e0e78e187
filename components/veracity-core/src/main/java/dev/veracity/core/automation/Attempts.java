package dev.veracity.core.automation;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Ages;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** How often an automatic rule releases one record, and how long it waits in between. */
public final class Attempts {
  private static final int MOST = 20;
  private static final int USUAL_RETRIES = 5;
  private static final String USUAL_DELAY = "1m";
  private static final Duration LONGEST_GROWTH = Duration.ofDays(1);

  private final boolean retry;
  private final long limit;
  private final String delayText;
  private final Duration delay;

  /**
   * @param retry whether the rule only releases, and so waits before its first attempt too
   * @param limit null for five retries, or one repair
   * @param delay such as {@code 30s}; null for a minute
   */
  public Attempts(boolean retry, @Nullable Long limit, @Nullable String delay) {
    this.retry = retry;
    this.limit = limit != null ? limit : retry ? USUAL_RETRIES : 1;
    this.delayText = Objects.requireNonNullElse(delay, USUAL_DELAY);
    this.delay = Ages.parse(delayText);
    if (this.limit < 1 || this.limit > MOST) {
      throw new UsageException("attempts must be 1 to " + MOST + ", not " + limit + ".");
    }
  }

  static Attempts read(Map<String, Object> saved) {
    return new Attempts(
        Boolean.parseBoolean(String.valueOf(saved.get("retry"))),
        Long.valueOf(String.valueOf(saved.get("attempts"))),
        String.valueOf(saved.get("delay")));
  }

  void writeTo(Map<String, Object> saved) {
    saved.put("retry", retry);
    saved.put("attempts", limit);
    saved.put("delay", delayText);
  }

  boolean isRetry() {
    return retry;
  }

  /**
   * When the next is due, after this many and a failure at that time. Never is {@link Instant#MAX}.
   */
  Instant next(int made, Instant failure) {
    if (made >= limit) {
      return Instant.MAX;
    }
    int waits = retry ? made : made - 1;
    if (waits < 0) {
      return Instant.MIN;
    }
    Duration longest = Collections.max(List.of(delay, LONGEST_GROWTH));
    return failure.plus(Collections.min(List.of(delay.multipliedBy(1L << waits), longest)));
  }
}
