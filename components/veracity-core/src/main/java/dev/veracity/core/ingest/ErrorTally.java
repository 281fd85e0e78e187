package dev.veracity.core.ingest;

import dev.veracity.core.error.RecordError;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How often each error occurred in one reading of a file. No message in it quotes a value. */
public final class ErrorTally {
  /** The most kinds of error that are told apart. */
  public static final int MAX_KINDS = 100;

  private final Map<RecordError, long[]> counts = new LinkedHashMap<>();
  private long others;
  private long storedBefore;

  ErrorTally() {}

  void add(List<RecordError> errors) {
    for (int i = 0; i < errors.size(); i++) {
      long[] count = counts.get(errors.get(i));
      if (count != null) {
        count[0]++;
      } else if (counts.size() < MAX_KINDS) {
        counts.put(errors.get(i), new long[] {1});
      } else {
        others++;
      }
    }
  }

  /** A target's own message may quote the row, so only its code is kept. */
  void addRefusal(List<RecordError> errors) {
    for (RecordError error : errors) {
      add(List.of(new RecordError(error.field(), error.code(), "the target refused the row")));
    }
  }

  /** Each code, field and message with its count, the most frequent first. */
  public Map<RecordError, Long> counts() {
    Map<RecordError, Long> sorted = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted((one, other) -> Long.compare(other.getValue()[0], one.getValue()[0]))
        .forEachOrdered(kind -> sorted.put(kind.getKey(), kind.getValue()[0]));
    return Collections.unmodifiableMap(sorted);
  }

  /** The errors of further kinds. */
  public long others() {
    return others;
  }

  void addStoredBefore() {
    storedBefore++;
  }

  /** The bad rows that an earlier reading of the file had stored, whose errors it lacks. */
  public long storedBefore() {
    return storedBefore;
  }
}
