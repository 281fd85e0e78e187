package dev.veracity.core.infer;

import static dev.veracity.core.infer.Column.few;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the short list that a text column's values come from, if there clearly is one. */
final class ValueList {
  private static final int LEAST_VALUES = 50;
  private static final int LEAST_REPEATS = 5;
  private static final int MOST_LISTED = 12;
  private static final int MOST_STRAYS = 3;
  private static final int MOST_CHARACTERS = 24;

  private ValueList() {}

  /** Empty for none. Of {@code EUR} and {@code eur}, only the more common is listed. */
  static List<String> of(Column column) {
    Map<String, Map<String, Long>> spellings = new HashMap<>();
    column
        .counts()
        .forEach(
            (value, count) ->
                spellings
                    .computeIfAbsent(value.strip().toLowerCase(Locale.ROOT), any -> new HashMap<>())
                    .merge(value, count, Long::sum));
    List<String> listed = new ArrayList<>();
    long strays = 0;
    long strayKinds = 0;
    for (Map<String, Long> counts : spellings.values()) {
      String usual = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
      long count = counts.values().stream().mapToLong(Long::longValue).sum();
      if (count >= LEAST_REPEATS && !few(count, column.filled())) {
        listed.add(usual);
      } else if (!Column.isPlaceholder(usual)) {
        strays += count;
        strayKinds++;
      }
    }
    // Many rare values are a long tail, and not faults.
    boolean proven =
        column.filled() >= LEAST_VALUES
            && listed.stream().filter(value -> !Column.isPlaceholder(value)).count() >= 2
            && listed.size() <= MOST_LISTED
            && listed.stream().allMatch(value -> value.length() <= MOST_CHARACTERS)
            && strayKinds <= MOST_STRAYS
            && few(strays, column.filled());
    Collections.sort(listed);
    return proven ? listed : List.of();
  }
}
