package dev.veracity.core.suggest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.message.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Whole values of one record that stand in the wrong columns, and where each belongs. */
final class Shift {
  private static final int LONGEST = 12;

  private final List<String> fields;
  private final List<String> before;
  private final List<String> after;
  private final RecordError error;
  private final long id;
  private long count;

  private Shift(
      List<String> fields, List<String> before, List<String> after, RecordError error, long id) {
    this.fields = fields;
    this.before = before;
    this.after = after;
    this.error = error;
    this.id = id;
  }

  /**
   * The shift that starts at a failing field: its value belongs to the field on one side, which is
   * empty or holds its value, and the values on the other side may each have followed it.
   */
  @Nullable
  static Shift find(
      long id, Body body, RecordError error, String text, int side, Neighbours neighbours) {
    String field = String.valueOf(error.field());
    String home = neighbours.beside(body, field, side);
    String there = home == null ? null : neighbours.text(body, home);
    Column owner = home == null ? null : neighbours.column(home);
    if (home == null || there == null || owner == null || !owner.isStrict()) {
      return null;
    }
    boolean swapped = !there.isBlank();
    if ((swapped && owner.accepts(there))
        || !owner.accepts(text)
        || NoValue.isMeantBy(text)
        || NoValue.isMeantBy(there)
        || neighbours.passes(field, text)) {
      return null;
    }
    // An optional number that is empty is no sign that a number beside it was meant for it.
    Column own = neighbours.column(field);
    if (!swapped && owner.field.allowEmpty() && owner.isNumber() && own != null && own.isNumber()) {
      return null;
    }
    List<String> fields = new ArrayList<>(List.of(home, field));
    List<String> before = new ArrayList<>(List.of(there, text));
    if (swapped) {
      return neighbours.passes(field, there)
          ? new Shift(fields, before, List.of(text, there), error, id)
          : null;
    }
    while (fields.size() < LONGEST) {
      String last = fields.get(fields.size() - 1);
      String next = neighbours.beside(body, last, -side);
      String value = next == null ? null : neighbours.text(body, next);
      if (next == null || value == null || value.isBlank() || !neighbours.passes(last, value)) {
        break;
      }
      Column previous = neighbours.column(last);
      boolean needed = previous != null && previous.isStrict() && !previous.field.allowEmpty();
      if (neighbours.passes(next, value) && !(needed && neighbours.passes(next, ""))) {
        break;
      }
      fields.add(next);
      before.add(value);
    }
    List<String> after = new ArrayList<>(before.subList(1, before.size()));
    after.add("");
    // A gap that is left in a required field means that the row's fault is not understood.
    return neighbours.passes(fields.get(fields.size() - 1), "")
        ? new Shift(fields, before, after, error, id)
        : null;
  }

  List<String> fields() {
    return fields;
  }

  /** Equal for records that the same steps put right. */
  String key() {
    return fields + " " + before.stream().map(Literals::quote).collect(joining());
  }

  void count() {
    count++;
  }

  /** The shifts must have the same fields. */
  static Suggestion rule(String type, List<Shift> shifts) {
    List<String> fields = shifts.get(0).fields;
    return new Suggestion(
        type,
        fields.get(0),
        new Remedy(Kind.SLID, "Move values back between " + String.join(", ", fields)),
        shifts.stream().map(shift -> shift.error).distinct().collect(toList()),
        shifts.stream().mapToLong(shift -> shift.count).sum(),
        shifts.stream().flatMap(Shift::steps).collect(toList()),
        shifts.stream().limit(Suggestion.SAMPLES).map(Shift::sample).collect(toList()));
  }

  /** Each step knows the record by the values that the steps before it have left. */
  private Stream<RepairStep> steps() {
    return IntStream.range(0, fields.size())
        .mapToObj(
            step -> {
              StringJoiner when = new StringJoiner(" and ").add(Guard.hasError(error));
              for (int i = 0; i < fields.size(); i++) {
                String now = (i < step ? after : before).get(i);
                when.add(
                    Column.nameOf(fields.get(i))
                        + (now.isBlank() ? " is empty" : " = " + Literals.quote(now)));
              }
              String value = after.get(step).isEmpty() ? "null" : Literals.quote(after.get(step));
              return new RepairStep(when.toString(), Column.nameOf(fields.get(step)) + "=" + value);
            });
  }

  private Map<String, Object> sample() {
    return Suggestion.sample(
        id,
        IntStream.range(0, fields.size())
            .mapToObj(i -> Suggestion.change(fields.get(i), before.get(i), after.get(i)))
            .collect(toList()));
  }
}
