package dev.veracity.core.validation;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.RecordType;
import javax.annotation.Nullable;

/** What the checks have made of the rows of one file, and whether that is good enough. */
public final class Score {
  @Nullable private final RecordType type;
  private final long[] rows = new long[Handling.values().length];

  public Score(@Nullable RecordType type) {
    this.type = type;
  }

  /** The cancellation of a file for one of its rows. No check's message quotes a value. */
  public static CancelBatchException failure(long row, Verdict verdict) {
    String which = row == 0 ? "A row" : "Row " + row;
    return new CancelBatchException(
        which + " has an error for which the profile fails the file. " + verdict.errors().get(0));
  }

  public void add(Handling handling) {
    add(handling, 1);
  }

  /** A count below zero takes rows back. */
  public void add(Handling handling, long count) {
    rows[handling.ordinal()] += count;
  }

  public long removed() {
    return count(Handling.REMOVE) + count(Handling.REMOVE_AND_COUNT);
  }

  /** The errors that the profile asks to count for the rows, or the table, that it removes. */
  public long countedErrors() {
    return count(Handling.REMOVE_AND_COUNT) + (isEmptyAnd(Handling.REMOVE_AND_COUNT) ? 1 : 0);
  }

  /** Null if a file that ends here meets its type's criteria. */
  @Nullable
  public CancelBatchException miss() {
    long bad = count(Handling.QUARANTINE);
    long read = count(Handling.KEEP) + bad + removed();
    String reason = type == null ? null : type.success().missedBy(read, bad + countedErrors());
    if (reason == null && isEmptyAnd(Handling.FAIL)) {
      reason = "No row is left to deliver, and the profile's emptyTable is fail.";
    }
    return reason == null
        ? null
        : new CancelBatchException(CancelBatchException.CRITERIA_MISSED, reason);
  }

  private boolean isEmptyAnd(Handling handling) {
    return type != null && type.emptyTable() == handling && count(Handling.KEEP) == 0;
  }

  private long count(Handling handling) {
    return rows[handling.ordinal()];
  }
}
