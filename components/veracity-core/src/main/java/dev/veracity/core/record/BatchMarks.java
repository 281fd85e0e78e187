package dev.veracity.core.record;

import dev.veracity.core.error.RecordError;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The marks of a batch, which say how its last reading ended. */
public final class BatchMarks {
  public static final String MESSAGE = "message";
  public static final String SOURCE_NODE = "source_node";
  private static final String ROWS_LEFT = "rows_left";

  private BatchMarks() {}

  /** A cancellation by the named node, after these rows had reached the target. */
  public static Failure cancellation(String code, String message, String node, BitSet rowsLeft) {
    RecordError error = new RecordError(null, code, message);
    Map<String, String> marks = new HashMap<>(Map.of(MESSAGE, error.message(), SOURCE_NODE, node));
    if (!rowsLeft.isEmpty()) {
      marks.put(ROWS_LEFT, Base64.getEncoder().encodeToString(rowsLeft.toByteArray()));
    }
    return new Failure(List.of(error), marks);
  }

  /** The numbers of the rows that reached a target before the file was cancelled. */
  public static BitSet rowsLeft(Status batch) {
    return BitSet.valueOf(Base64.getDecoder().decode(batch.marks().getOrDefault(ROWS_LEFT, "")));
  }

  /** The marks of a batch that is to be read again from its first row. */
  public static Map<String, String> fromStart(Status batch) {
    Map<String, String> marks = new HashMap<>(batch.marks());
    marks.remove(ROWS_LEFT);
    return marks;
  }
}
