package dev.veracity.core.record;

/** A profile's tally for one input type, state and error code, summed over sources and hours. */
public final class Total {
  private final InputType inputType;
  private final State state;
  private final boolean pending;
  private final boolean deleted;
  private final String errorCode;
  private final long records;
  private final long deliveries;
  private final long failures;

  public Total(
      InputType inputType,
      State state,
      boolean pending,
      boolean deleted,
      String errorCode,
      long records,
      long deliveries,
      long failures) {
    this.inputType = inputType;
    this.state = state;
    this.pending = pending;
    this.deleted = deleted;
    this.errorCode = errorCode;
    this.records = records;
    this.deliveries = deliveries;
    this.failures = failures;
  }

  public InputType inputType() {
    return inputType;
  }

  public State state() {
    return state;
  }

  public boolean pending() {
    return pending;
  }

  public boolean deleted() {
    return deleted;
  }

  public String errorCode() {
    return errorCode;
  }

  public long records() {
    return records;
  }

  /** Replays that a target accepted. */
  public long deliveries() {
    return deliveries;
  }

  /** Replays that failed. */
  public long failures() {
    return failures;
  }
}
