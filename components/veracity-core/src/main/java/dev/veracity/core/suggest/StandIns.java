package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The characters that stand for lost ones in a field, as x does in "1xx19" and ? in "M?nchen". */
final class StandIns {
  private static final int FEWEST = 3;

  private final Set<Integer> characters;

  /** They are in at least half of the failing values, and in few of the valid ones. */
  StandIns(Column column, List<FailingValue> values) {
    Map<Integer, Integer> failing = new HashMap<>();
    values.forEach(value -> count(value.trimmed(), failing));
    Map<Integer, Integer> valid = new HashMap<>();
    column.known().forEach(text -> count(text, valid));
    this.characters =
        failing.entrySet().stream()
            .filter(each -> each.getValue() >= FEWEST && each.getValue() * 2 >= values.size())
            .map(Map.Entry::getKey)
            .filter(c -> !Texts.isDigit(c) && !Character.isWhitespace(c))
            .filter(c -> valid.getOrDefault(c, 0) * 4 < column.known().size())
            .collect(toSet());
  }

  private static void count(String text, Map<Integer, Integer> counts) {
    text.chars().distinct().forEach(c -> counts.merge(c, 1, Integer::sum));
  }

  boolean areIn(String text) {
    return text.chars().anyMatch(characters::contains);
  }

  /** How many different characters of the target they hide, or 0 if it differs in other ways. */
  int hidden(String text, String target) {
    if (text.length() != target.length()) {
      return 0;
    }
    StringBuilder hidden = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) != target.charAt(i)) {
        if (!characters.contains((int) text.charAt(i))) {
          return 0;
        }
        hidden.append(target.charAt(i));
      }
    }
    return (int) hidden.chars().distinct().count();
  }
}
