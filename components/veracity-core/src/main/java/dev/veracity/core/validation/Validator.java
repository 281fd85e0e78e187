package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Phase;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Waiver;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;

/** Transforms and checks the records of one type, phase by phase. Threads may share it. */
public final class Validator {
  private static final RecordError NO_FIELDS =
      new RecordError(
          null,
          "MALFORMED",
          "the body has no fields; it must be a row, a map, JSON or XML with no DTD of its own");
  private static final RecordError EMPTY_ROW = new RecordError(null, "EMPTY", "the row is empty");

  private final ErrorPolicy policy;
  /** Runtime, and export if that has anything to do. None without a type. */
  private final List<PhaseCheck> phases = new ArrayList<>();

  private final List<FieldCheck> formatted = new ArrayList<>();
  private final Handling emptyRows;
  /** Null if empty rows are kept. */
  @Nullable private final OwnValues ownValues;

  private final boolean transforms;

  private Validator(@Nullable RecordType type, boolean withReferences) {
    this.policy = new ErrorPolicy(type);
    this.emptyRows = type == null ? Handling.KEEP : type.emptyRows();
    this.ownValues = type == null || emptyRows == Handling.KEEP ? null : new OwnValues(type);
    if (type != null) {
      phases.add(new PhaseCheck(type, Phase.RUNTIME, withReferences));
      PhaseCheck export = new PhaseCheck(type, Phase.EXPORT, withReferences);
      if (!export.isIdle()) {
        phases.add(export);
      }
      type.fields().stream()
          .filter(field -> field.outputFormat() != null)
          .forEach(field -> formatted.add(new FieldCheck(field)));
    }
    this.transforms = !formatted.isEmpty() || phases.stream().anyMatch(PhaseCheck::transforms);
  }

  /** With no type, everything passes but a malformed row. */
  public static Validator of(@Nullable RecordType type) {
    return new Validator(type, true);
  }

  /** For an output alone. References can't be checked for that: they are read from outputs. */
  public static Validator withoutReferences(RecordType type) {
    return new Validator(type, false);
  }

  /** Whether a verdict's output can differ from the message that was checked. */
  public boolean transforms() {
    return transforms;
  }

  /** All that can be told from the row alone, which leaves out duplicates. */
  public Verdict check(Scope input) {
    return check(input, Waiver.NONE);
  }

  /** The same, as if the waived checks had passed: those that they would hide still run. */
  public Verdict check(Scope input, Waiver waiver) {
    Body body = input.message().body();
    if (!body.hasFields() && (!phases.isEmpty() || body instanceof Row)) {
      return malformed(input.message());
    }
    Scope scope = input;
    List<RecordError> atRuntime = List.of();
    List<RecordError> atExport = List.of();
    for (int i = 0; i < phases.size(); i++) {
      List<RecordError> errors = new ArrayList<>();
      scope = phases.get(i).transform(scope, errors);
      Message row = scope.message();
      if (!row.body().hasFields()) {
        return malformed(row);
      }
      // Before the fields, which would all find fault with an empty row.
      if (ownValues != null && ownValues.of(row.body()).isEmpty() && !waiver.covers(EMPTY_ROW)) {
        return stopped(row, EMPTY_ROW, emptyRows);
      }
      scope = phases.get(i).check(scope, errors, waiver);
      if (i > 0) {
        atExport = errors;
      } else if (errors.isEmpty() || policy.atRuntime == Handling.KEEP) {
        atRuntime = errors;
      } else {
        return new Verdict(scope.message(), scope.message().body(), errors, atExport, policy, null);
      }
    }
    Message row = scope.message();
    return new Verdict(format(row), row.body(), atRuntime, atExport, policy, null);
  }

  /** Whether it is an error that {@link #check} gives a row that is malformed or empty. */
  public static boolean isOfWholeRow(RecordError error) {
    return error.equals(EMPTY_ROW)
        || error.equals(NO_FIELDS)
        || error.message().matches("the row's cells don't fit the [0-9]+ columns of the header");
  }

  private Message format(Message row) {
    Body body = row.body();
    for (int i = 0; i < formatted.size(); i++) {
      body = formatted.get(i).format(body);
    }
    return body == row.body() ? row : row.withBody(body);
  }

  private Verdict malformed(Message row) {
    RecordError error = NO_FIELDS;
    if (row.body() instanceof Row) {
      int columns = ((Row) row.body()).columns().names().size();
      String message = "the row's cells don't fit the " + columns + " columns of the header";
      error = new RecordError(null, "MALFORMED", message);
    }
    // It has no fields to deliver, so it can't go on.
    return stopped(
        row, error, policy.atRuntime == Handling.KEEP ? Handling.QUARANTINE : policy.atRuntime);
  }

  private Verdict stopped(Message row, RecordError error, Handling handling) {
    return new Verdict(row, row.body(), List.of(error), List.of(), policy, handling);
  }
}
