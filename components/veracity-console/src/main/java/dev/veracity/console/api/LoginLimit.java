package dev.veracity.console.api;

import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Slows down guessing. It counts by address, so that nobody can lock a user out from elsewhere.
 * Attempts are counted before their check, so that many at once gain nothing.
 */
final class LoginLimit {
  private static final int FOR_ONE_NAME = 5;
  private static final int FOR_ALL_NAMES = 30;
  private static final Duration WINDOW = Duration.ofMinutes(5);
  private static final int REMEMBERED = 20_000;

  private final Clock clock;
  private final Map<String, Count> counts = recentlyUsed();
  /** Behind a proxy all share one address, so those who have logged in are spared its limit. */
  private final Set<String> known = Collections.newSetFromMap(recentlyUsed());

  LoginLimit(Clock clock) {
    this.clock = clock;
  }

  synchronized void attempt(String address, String name) {
    String pair = Hashes.of(address, name);
    Count all = known.contains(pair) ? new Count(clock.instant()) : count(address, FOR_ALL_NAMES);
    Count one = count(pair, FOR_ONE_NAME);
    all.attempts++;
    one.attempts++;
  }

  synchronized void succeeded(String address, String name) {
    String pair = Hashes.of(address, name);
    counts.remove(pair);
    Count all = counts.get(address);
    if (known.add(pair) && all != null) {
      all.attempts--;
    }
  }

  private Count count(String key, int limit) {
    Instant now = clock.instant();
    Count count = counts.get(key);
    if (count == null || !now.isBefore(count.ends)) {
      count = new Count(now.plus(WINDOW));
      counts.put(key, count);
    }
    if (count.attempts >= limit) {
      long seconds = Duration.between(now, count.ends).minusNanos(1).toSeconds() + 1;
      throw new Problem(
          429,
          "Too many failed logins. Try again in " + seconds + " seconds.",
          Map.of("Retry-After", Long.toString(seconds)));
    }
    return count;
  }

  private static <T> Map<String, T> recentlyUsed() {
    return new LinkedHashMap<>(16, 0.75f, true) {
      private static final long serialVersionUID = 1L;

      @Override
      protected boolean removeEldestEntry(Map.Entry<String, T> eldest) {
        return size() > REMEMBERED;
      }
    };
  }

  private static final class Count {
    final Instant ends;
    int attempts;

    Count(Instant ends) {
      this.ends = ends;
    }
  }
}
