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

  /** Whether it takes none of a list that it refuses, so that the rows can be offered again. */
  default boolean isAllOrNothing() {
    return false;
  }

  /**
   * Delivers the rows and reports on each, by its index, as soon as its fate is known. If the
   * target is all or nothing, a refused list is halved until only the rows at fault are left.
   */
  default void deliver(List<Body> rows, Outcomes outcomes) {
    Failure failure = deliver(rows);
    if (failure != null && rows.size() > 1 && isAllOrNothing()) {
      int half = rows.size() / 2;
      deliver(rows.subList(0, half), outcomes);
      deliver(rows.subList(half, rows.size()), (index, fate) -> outcomes.note(half + index, fate));
      return;
    }
    for (int index = 0; index < rows.size(); index++) {
      outcomes.note(index, failure);
    }
  }

  /** Hears what became of each row: null if it was accepted. */
  interface Outcomes {
    void note(int index, @Nullable Failure failure);
  }

  /** Makes all that it accepted durable, or throws. An ingest calls it at the end of its file. */
  default void finish() {}

  /** The node that has just cancelled the file. */
  default String cancellingNode() {
    return "";
  }
}
