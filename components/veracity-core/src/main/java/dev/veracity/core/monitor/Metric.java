package dev.veracity.core.monitor;

import javax.annotation.Nullable;

/** What is measured, under Micrometer's names. */
public enum Metric {
  RECORDS("veracity.records", false, null, "Records in the store, by state"),
  BACKLOG("veracity.backlog", false, null, "NEW and UPDATED records, by error code"),
  PENDING("veracity.pending", false, null, "Records that are released and not yet delivered"),
  OLDEST(
      "veracity.oldest.age",
      false,
      "seconds",
      "Time since the oldest NEW or UPDATED record was captured"),
  CAPTURED("veracity.captured", true, null, "Records ever stored"),
  DELIVERED("veracity.delivered", true, null, "Replays that a target accepted"),
  FAILED_AGAIN("veracity.failed.again", true, null, "Replays that failed");

  private final String meterName;
  private final boolean counter;
  @Nullable private final String unit;
  private final String help;

  Metric(String meterName, boolean counter, @Nullable String unit, String help) {
    this.meterName = meterName;
    this.counter = counter;
    this.unit = unit;
    this.help = help;
  }

  String meterName() {
    return meterName;
  }

  /** Whether it only ever grows. */
  boolean isCounter() {
    return counter;
  }

  @Nullable
  String unit() {
    return unit;
  }

  String help() {
    return help;
  }
}
