package dev.veracity.camel.kafka;

import dev.veracity.camel.capture.Deferral.Outcome;

/**
 * How often a partition tries a message whose target seems to be down. A bad message can look just
 * the same, so in the end it is stored, and the next one shows which of the two was to blame.
 */
final class Patience {
  /** About 10 seconds, at the pauses of {@link Retry}. */
  private static final int USUAL = 8;

  /** About a minute, when the message before failed in the same way. */
  private static final int IN_OUTAGE = 18;

  /** Under a second, when the target took the message after the last such one at once. */
  private static final int AMONG_BAD_MESSAGES = 3;

  private int allowed = USUAL;
  private int failed;

  boolean allowsRetry() {
    return failed + 1 < allowed;
  }

  void heldBack() {
    failed++;
  }

  /** A message that is stored for a fault of its own says nothing about the target. */
  void finished(Outcome outcome) {
    if (outcome == Outcome.GIVEN_UP) {
      allowed = IN_OUTAGE;
    } else if (outcome == Outcome.NOT_STORED && failed > 0) {
      allowed = USUAL;
    } else if (outcome == Outcome.NOT_STORED && allowed == IN_OUTAGE) {
      allowed = AMONG_BAD_MESSAGES;
    }
    failed = 0;
  }
}
