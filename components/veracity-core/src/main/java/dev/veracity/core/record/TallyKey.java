package dev.veracity.core.record;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** What a tally counts by. */
public final class TallyKey {
  private final Source source;
  private final Instant hour;
  private final State state;
  private final boolean pending;
  private final boolean delivered;
  private final boolean deleted;
  private final String errorCode;

  public TallyKey(
      Source source,
      Instant hour,
      State state,
      boolean pending,
      boolean delivered,
      boolean deleted,
      String errorCode) {
    this.source = source;
    this.hour = hour;
    this.state = state;
    this.pending = pending;
    this.delivered = delivered;
    this.deleted = deleted;
    this.errorCode = errorCode;
  }

  public Source source() {
    return source;
  }

  public Instant hour() {
    return hour;
  }

  public State state() {
    return state;
  }

  public boolean pending() {
    return pending;
  }

  public boolean delivered() {
    return delivered;
  }

  /** Whether the records are gone; the rest then says what they were at the end. */
  public boolean deleted() {
    return deleted;
  }

  public String errorCode() {
    return errorCode;
  }

  static TallyKey of(Source source, Instant time, Status status, boolean deleted) {
    return new TallyKey(
        source,
        time.truncatedTo(ChronoUnit.HOURS),
        status.state(),
        status.isPending(),
        status.delivered(),
        deleted,
        status.errorCode());
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof TallyKey)) {
      return false;
    }
    TallyKey that = (TallyKey) other;
    return source.equals(that.source)
        && hour.equals(that.hour)
        && state == that.state
        && pending == that.pending
        && delivered == that.delivered
        && deleted == that.deleted
        && errorCode.equals(that.errorCode);
  }

  @Override
  public int hashCode() {
    return Objects.hash(source, hour, state, pending, delivered, deleted, errorCode);
  }
}
