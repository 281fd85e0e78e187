package dev.veracity.core.infer;

import dev.veracity.core.message.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The values at one path: counts of them all, and a random choice to look at closely. */
final class Column {
  private static final int MAX_KEPT_LENGTH = 64;
  private static final int MAX_DISTINCT = 100;
  private static final Set<String> PLACEHOLDERS =
      Set.of("n/a", "#n/a", "na", "null", "nil", "none", "nan", "unknown", "-", "--", "?", "\\n");

  private final String name;
  // Seeded, so that one file always gives one draft.
  private final Random random = new Random(1);
  private final List<Object> kept = new ArrayList<>();
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private long filled;
  private long places;
  private int longest;
  private boolean inTable;
  private boolean varied;
  private boolean lackingInTable;

  Column(String name) {
    this.name = name;
  }

  /** Whether these could be stray faults among all: one in fifty, or fewer. */
  static boolean few(long these, long all) {
    return these * 50 <= all;
  }

  /** Whether it is a way to write that there is no value. */
  static boolean isPlaceholder(Object value) {
    return PLACEHOLDERS.contains(Values.text(value).strip().toLowerCase(Locale.ROOT));
  }

  void addCell(String cell, int capacity) {
    inTable = true;
    add(cell, capacity);
  }

  void add(@Nullable Object value, int capacity) {
    String text = value == null ? "" : Values.text(value);
    if (value == null || text.isBlank()) {
      return;
    }
    filled++;
    longest = Math.max(longest, text.length());
    boolean isLong = text.length() > MAX_KEPT_LENGTH;
    Object shortened = isLong ? text.substring(0, MAX_KEPT_LENGTH) + "…" : value;
    if (!varied) {
      counts.merge(Values.text(shortened), 1L, Long::sum);
      varied = counts.size() > MAX_DISTINCT;
    }
    long slot = kept.size() < capacity ? -1 : (long) (random.nextDouble() * filled);
    if (slot < 0) {
      kept.add(shortened);
    } else if (slot < kept.size()) {
      kept.set((int) slot, shortened);
    }
  }

  void finish(long expectedValues, boolean tableLacksIt) {
    places = expectedValues;
    lackingInTable = tableLacksIt;
  }

  String name() {
    return name;
  }

  /** The words of its name, in lower case: {@code orderID} has order and id. */
  List<String> words() {
    String spaced = name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2").toLowerCase(Locale.ROOT);
    return List.of(spaced.split("[^\\p{L}]+", 0));
  }

  long filled() {
    return filled;
  }

  long empty() {
    return places - filled;
  }

  /** Whether a table of the file has no such column, and would be cancelled if it were required. */
  boolean isLackingInTable() {
    return lackingInTable;
  }

  /** Only a table's numbers are respelled. */
  boolean isInTable() {
    return inTable;
  }

  int longest() {
    return longest;
  }

  /** Values that are not empty, long ones cut short. Of a small file, all. */
  List<Object> values() {
    return kept;
  }

  /** Those of the values that say something about the type. */
  List<Object> evidence() {
    return kept.stream().filter(value -> !isPlaceholder(value)).collect(Collectors.toList());
  }

  /** How often each value occurs in the whole file. Empty if there are very many. */
  Map<String, Long> counts() {
    return varied ? Map.of() : counts;
  }
}
