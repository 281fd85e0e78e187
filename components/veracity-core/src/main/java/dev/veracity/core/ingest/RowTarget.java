package dev.veracity.core.ingest;

import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import java.util.List;
import javax.annotation.Nullable;

/** Where the good rows of a file go, once all of the file has been checked. */
public interface RowTarget {

  /** The most rows that it takes at once. */
  int batchSize();

  /**
   * Gives null if it accepted the rows; otherwise why not, and they are quarantined. It throws
   * {@code CancelBatchException} to cancel the file. Any other exception ends the ingest with
   * nothing stored, so the source must keep the file.
   */
  @Nullable
  Failure deliver(List<Body> rows);

  /** The node that has just cancelled the file. */
  String cancellingNode();
}
