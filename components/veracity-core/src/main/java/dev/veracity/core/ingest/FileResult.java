package dev.veracity.core.ingest;

import dev.veracity.core.record.Failure;
import dev.veracity.core.store.RowCounts;
import java.util.Collection;
import java.util.List;
import javax.annotation.Nullable;

/** What became of one file. */
public final class FileResult {
  private final String name;
  private final RowCounts rows;
  private final long countedErrors;
  private final ErrorTally errors;
  private final List<String> passedOver;
  @Nullable private final CancelledFile cancellation;

  private FileResult(
      String name,
      RowCounts rows,
      long countedErrors,
      ErrorTally errors,
      Collection<String> passedOver,
      @Nullable CancelledFile cancellation) {
    this.name = name;
    this.rows = rows;
    this.countedErrors = countedErrors;
    this.errors = errors;
    this.passedOver = List.copyOf(passedOver);
    this.cancellation = cancellation;
  }

  static FileResult read(
      String name,
      RowCounts rows,
      long countedErrors,
      ErrorTally errors,
      Collection<String> passedOver) {
    return new FileResult(name, rows, countedErrors, errors, passedOver, null);
  }

  /** It has no batch yet. */
  static FileResult cancelled(String name, long rowsLeft, ErrorTally errors, Failure failure) {
    return new FileResult(
        name,
        new RowCounts(rowsLeft, 0, 0),
        0,
        errors,
        List.of(),
        new CancelledFile(name, 0, failure));
  }

  FileResult keptAs(long batchId, Failure failure) {
    return new FileResult(
        name, rows, countedErrors, errors, passedOver, new CancelledFile(name, batchId, failure));
  }

  public String name() {
    return name;
  }

  /** Of a cancelled file, only the rows that left. */
  public RowCounts rows() {
    return rows;
  }

  /** The errors that the profile asks to count for what it removes. */
  public long countedErrors() {
    return countedErrors;
  }

  /** Of a cancelled file, those found until then. Rows that were stored before add none. */
  public ErrorTally errors() {
    return errors;
  }

  /** Sentences that name the sheets that were not read. */
  public List<String> passedOver() {
    return passedOver;
  }

  /** Null unless the file was cancelled. Its message may quote the file's text. */
  @Nullable
  public CancelledFile cancellation() {
    return cancellation;
  }
}
