package dev.veracity.core.reference;

import java.time.Clock;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** A copy of data that may change, which is read again only when its version has. */
final class Snapshot<T> {
  private static final long TRUSTED_MILLIS = 2000;
  private static final long IDLE_MILLIS = 30_000;

  private final Clock clock;
  private final AtomicLong refreshes;
  private final Supplier<Object> versions;
  private final Supplier<T> reader;
  @Nullable private Object version;
  @Nullable private volatile T copy;
  private volatile long refresh;
  private volatile long trustedUntil;

  /** A rise of {@code refreshes} makes it ask for the version at once. */
  Snapshot(Clock clock, AtomicLong refreshes, Supplier<Object> versions, Supplier<T> reader) {
    this.clock = clock;
    this.refreshes = refreshes;
    this.versions = versions;
    this.reader = reader;
  }

  T get() {
    return isTrusted() ? Objects.requireNonNull(copy) : renew();
  }

  /** Whether nothing has read it for a while, as when its profile has a newer version. */
  boolean isIdle() {
    return copy != null && clock.millis() > trustedUntil + IDLE_MILLIS;
  }

  private boolean isTrusted() {
    return refresh == refreshes.get() && clock.millis() < trustedUntil;
  }

  private synchronized T renew() {
    if (!isTrusted()) {
      long asked = refreshes.get();
      long start = clock.millis();
      Object present = versions.get();
      if (!present.equals(version)) {
        copy = reader.get();
        version = present;
      }
      long end = clock.millis();
      // Large data that keeps changing must not take all the time of the work that reads it.
      trustedUntil = end + Math.max(TRUSTED_MILLIS, 10 * (end - start));
      refresh = asked;
    }
    return Objects.requireNonNull(copy);
  }
}
