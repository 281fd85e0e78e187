package dev.veracity.camel.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

/** When to try again: soon after a first failure, and every few seconds in a long outage. */
final class Retry {
  private static final long FIRST_MILLIS = 100;
  private static final long LONGEST_MILLIS = 5000;

  private long millis;
  private long dueNanos;

  /** Gives the milliseconds until the next try. */
  long failed() {
    millis = Math.min(Math.max(FIRST_MILLIS, millis * 2), LONGEST_MILLIS);
    dueNanos = System.nanoTime() + MILLISECONDS.toNanos(millis);
    return millis;
  }

  void succeeded() {
    millis = 0;
  }

  boolean isFailing() {
    return millis > 0;
  }

  boolean isDue() {
    return millis == 0 || System.nanoTime() - dueNanos >= 0;
  }
}
