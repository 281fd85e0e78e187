package dev.veracity.core.record;

import dev.veracity.core.error.RecordError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Errors that only the record's file could show, such as {@code 1.234} in a column of decimal
 * commas. The value alone would pass its checks, so the error is kept as a mark until a repair
 * assigns to that field.
 */
public final class Doubts {
  private static final String PREFIX = "doubt:";

  private Doubts() {}

  /** Marks for those of a file's errors whose fields the checks found nothing wrong with. */
  public static Map<String, String> marks(List<RecordError> ofFile, List<RecordError> ofChecks) {
    if (ofFile.isEmpty()) {
      return Map.of();
    }
    return ofFile.stream()
        .filter(
            error ->
                ofChecks.stream().noneMatch(known -> Objects.equals(known.field(), error.field())))
        .collect(Collectors.toMap(error -> PREFIX + error.field(), RecordError::message));
  }

  public static List<RecordError> errors(Map<String, String> marks) {
    if (marks.isEmpty()) {
      return List.of();
    }
    return new TreeMap<>(marks)
        .entrySet().stream()
            .filter(mark -> mark.getKey().startsWith(PREFIX))
            .map(
                mark ->
                    new RecordError(
                        mark.getKey().substring(PREFIX.length()), "TYPE", mark.getValue()))
            .collect(Collectors.toList());
  }

  /** The marks that are left after an assignment to this target. */
  public static Map<String, String> settle(Map<String, String> marks, String target) {
    if (marks.isEmpty()) {
      return marks;
    }
    Map<String, String> left = new HashMap<>(marks);
    left.keySet()
        .removeIf(
            name ->
                name.startsWith(PREFIX)
                    && (target.equals("body")
                        || target.equals("payload." + name.substring(PREFIX.length()))));
    return left;
  }
}
