package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.job.RepairStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** The values of an empty field that stand at the near end of the text in one field beside it. */
final class Spill {
  private static final int MOST_WORDS = 3;
  private static final int MOST_VALUES = 5_000;
  private static final String JOINT = "[\\s,;]+";
  private static final Pattern JOINTS = Pattern.compile(JOINT);

  private final Column column;
  private final String neighbour;
  private final boolean fromLeft;

  /** By their number of words, the longest first. */
  private final Map<Integer, Set<String>> values = new TreeMap<>(Comparator.reverseOrder());

  private final Map<String, Long> counts = new HashMap<>();
  private final Set<String> refused = new HashSet<>();
  private final Map<String, Map<String, Object>> samples = new LinkedHashMap<>();
  @Nullable private RecordError error;
  private boolean mendsNeighbour;
  private long empty;
  private long filled;
  private long fittingAnyway;

  Spill(Column column, String neighbour, boolean fromLeft) {
    this.column = column;
    this.neighbour = neighbour;
    this.fromLeft = fromLeft;
  }

  /** The longest run of words at the near end that the field accepts, and what it leaves. */
  @Nullable
  private String[] split(String text) {
    List<MatchResult> joints = JOINTS.matcher(text).results().collect(toList());
    for (int words = Math.min(MOST_WORDS, joints.size()); words > 0; words--) {
      MatchResult joint = joints.get(fromLeft ? joints.size() - words : words - 1);
      String start = text.substring(0, joint.start());
      String end = text.substring(joint.end());
      String value = fromLeft ? end : start;
      if (!start.isEmpty()
          && !end.isEmpty()
          && value.equals(value.strip())
          && column.accepts(value)) {
        // All of "West Virginia" is the value, so "Virginia" did not slide.
        return column.accepts(text) ? null : new String[] {value, fromLeft ? start : end};
      }
    }
    return null;
  }

  /** Notes the neighbour of a record in which the field has its value. */
  void compare(String text) {
    filled++;
    fittingAnyway += split(text) == null ? 0 : 1;
  }

  /**
   * Notes the neighbour of a record in which the field is empty, and tells whether the value is
   * there.
   */
  boolean add(long id, RecordError missing, String text, Neighbours neighbours, Room room) {
    empty++;
    error = missing;
    String[] parts = split(text);
    if (parts == null
        || (!counts.containsKey(parts[0])
            && (counts.size() >= MOST_VALUES || !room.take(parts[0])))) {
      return false;
    }
    if (counts.merge(parts[0], 1L, Long::sum) == 1) {
      values
          .computeIfAbsent(
              (int) JOINTS.splitAsStream(parts[0]).count(), words -> new LinkedHashSet<>())
          .add(parts[0]);
    }
    mendsNeighbour |= !neighbours.passes(neighbour, text);
    if (!neighbours.passes(neighbour, parts[1])) {
      refused.add(parts[0]);
      samples.remove(parts[0]);
    } else if (samples.size() < Suggestion.SAMPLES && !refused.contains(parts[0])) {
      samples.putIfAbsent(
          parts[0],
          Suggestion.sample(
              id,
              List.of(
                  Suggestion.change(neighbour, text, parts[1]),
                  Suggestion.change(column.field.name(), "", parts[0]))));
    }
    return !refused.contains(parts[0]);
  }

  boolean isEmpty() {
    return counts.isEmpty();
  }

  long count() {
    return counts.entrySet().stream()
        .filter(each -> !refused.contains(each.getKey()))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  /** A street ends in a number whether or not the next field is empty, so that proves nothing. */
  boolean isProven() {
    double share = count() / (double) empty;
    double usual = fittingAnyway / (double) Math.max(1, filled);
    return count() > 0
        && share > 10 * usual
        && (column.isText() ? share >= 0.1 : share >= 0.5 && count() > 1);
  }

  Column column() {
    return column;
  }

  String neighbour() {
    return neighbour;
  }

  Suggestion rule(String type) {
    RecordError missing = Objects.requireNonNull(error);
    String own = column.name();
    String other = Column.nameOf(neighbour);
    String when = Guard.hasError(missing) + " and ";
    List<RepairStep> steps = new ArrayList<>();
    List<String> all = new ArrayList<>();
    values.forEach(
        (words, texts) -> {
          List<String> taken =
              texts.stream().filter(text -> !refused.contains(text)).collect(toList());
          String run = "([^\\s,;]+" + (JOINT + "[^\\s,;]+").repeat(words - 1) + ")";
          String regex = fromLeft ? "[^\\s,;]" + JOINT + run + "$" : "^" + run + JOINT + "[^\\s,;]";
          String part = "regexExtract(" + other + ", " + Literals.quote(regex) + ")";
          if (!taken.isEmpty()) {
            steps.add(
                new RepairStep(
                    when + own + " is empty and " + Guard.oneOf(part, taken), own + "=" + part));
            all.addAll(taken);
          }
        });
    String rest =
        fromLeft
            ? String.format(
                "regexReplace(slice(%s, 0, -length(%s)), \"%s$\", \"\")", other, own, JOINT)
            : String.format(
                "regexReplace(slice(%s, length(%s)), \"^%s\", \"\")", other, own, JOINT);
    steps.add(
        new RepairStep(
            when
                + Guard.oneOf(own, all)
                + " and "
                + other
                + (fromLeft ? " endsWith " : " startsWith ")
                + own,
            other + "=" + rest));
    Remedy remedy =
        new Remedy(
            Kind.SLID,
            "Move it back from the " + (fromLeft ? "end" : "start") + " of " + neighbour,
            filled == 0 && !mendsNeighbour
                ? "No record shows how " + neighbour + " looks when this field has its value."
                : null);
    return new Suggestion(
        type,
        column.field.name(),
        remedy,
        List.of(missing),
        count(),
        steps,
        new ArrayList<>(samples.values()));
  }
}
