package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toSet;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.UnknownValueException;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.UnchangeableException;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Check;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.SpelledMessage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tries each fix on the first record that has its value, as a repair would run it. That brings in
 * the profile's transforms and the spelling of the record's file, which no method knows.
 */
final class Rehearsal {
  private final Functions functions;
  private final Set<RecordError> ofChecks;
  private final Map<Long, List<Consumer<StoredRecord>>> trials = new HashMap<>();
  private final Map<String, Assignment> parsed = new HashMap<>();

  Rehearsal(RecordType type, Functions functions, List<ColumnFixes> columns) {
    this.functions = functions;
    this.ofChecks = type.checks().stream().map(Check::error).collect(toSet());
    for (ColumnFixes column : columns) {
      for (FailingValue value : column.fixes.keySet()) {
        trials
            .computeIfAbsent(value.id, id -> new ArrayList<>())
            .add(record -> attempt(record, column, value));
      }
    }
  }

  /** The records that it needs. */
  Set<Long> ids() {
    return trials.keySet();
  }

  void run(StoredRecord record) {
    trials.getOrDefault(record.id(), List.of()).forEach(trial -> trial.accept(record));
  }

  /** Where an expression doesn't give the result, the result is written out, or else dropped. */
  private void attempt(StoredRecord record, ColumnFixes owner, FailingValue value) {
    Fix fix = Objects.requireNonNull(owner.fixes.get(value));
    Column column = owner.column;
    String name = Column.nameOf(value.path);
    if (fix.expression != null) {
      String step = name + "=" + fix.expression.replace(column.name(), name);
      if (works(
          record,
          parsed.computeIfAbsent(step, text -> Assignment.parse(text, functions)),
          column,
          value,
          fix)) {
        return;
      }
    }
    if (works(
        record, Assignment.of(name, column.literal(fix.result), functions), column, value, fix)) {
      owner.fixes.put(value, fix.remedy.to(fix.result));
    } else {
      owner.fixes.remove(value);
    }
  }

  private boolean works(
      StoredRecord record, Assignment step, Column column, FailingValue value, Fix fix) {
    SpelledMessage before = record.spelled();
    SpelledMessage after;
    try {
      after = before.after(step, step.apply(record.with(before.message())));
    } catch (UnknownValueException | UnchangeableException e) {
      return false;
    }
    Object written = after.message().body().get(FieldPath.parse(value.path));
    String text = written == null ? "" : Values.text(written);
    boolean same =
        text.equals(fix.result)
            || (column.isNumber()
                && Texts.isPlainNumber(text)
                && Texts.isPlainNumber(fix.result)
                && new BigDecimal(text).compareTo(new BigDecimal(fix.result)) == 0);
    // A check on the whole row may fail for this record alone, and could not run before.
    return same
        && record.check(after).errors().stream()
            .noneMatch(error -> value.path.equals(error.field()) && !ofChecks.contains(error));
  }
}
