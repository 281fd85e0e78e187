package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.expression.UnknownValueException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.UnchangeableException;
import dev.veracity.core.profile.Check;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Transforms and checks the records of one type. Threads may share it. */
public final class Validator {
  private static final RecordError NO_FIELDS =
      new RecordError(
          null,
          "MALFORMED",
          "the body has no fields; it must be a row, a map, JSON or XML with no DTD of its own");

  private final FieldCheck[] fields;
  private final CellIndexes cells;
  private final Transform[] transforms;
  private final Field[] adjustedToUtc;
  private final Check[] checks;
  private final Comparator<RecordError> order;

  private Validator(List<Field> declared, List<Transform> transforms, List<Check> checks) {
    this.fields = declared.stream().map(FieldCheck::new).toArray(FieldCheck[]::new);
    this.cells = new CellIndexes(declared);
    this.transforms = transforms.toArray(new Transform[0]);
    this.adjustedToUtc =
        declared.stream()
            .filter(field -> field.type() == FieldType.DATE_TIME && field.dates().adjustsToUtc())
            .toArray(Field[]::new);
    this.checks = checks.toArray(new Check[0]);
    Map<String, Integer> ranks = new HashMap<>();
    declared.forEach(field -> ranks.put(field.name(), ranks.size()));
    this.order =
        Comparator.comparingInt(
            error ->
                checks.stream().anyMatch(check -> check.error() == error)
                    ? Integer.MAX_VALUE
                    : ranks.getOrDefault(error.field(), ranks.size()));
  }

  /** With no type, everything passes but a malformed row. */
  public static Validator of(@Nullable RecordType type) {
    return type == null
        ? new Validator(List.of(), List.of(), List.of())
        : new Validator(type.fields(), type.transforms(), type.checks());
  }

  /** Whether a verdict's output can differ from the message that was checked. */
  public boolean transforms() {
    return transforms.length > 0 || adjustedToUtc.length > 0;
  }

  public Verdict check(Scope input) {
    if (fields.length == 0 && !(input.message().body() instanceof Row)) {
      return new Verdict(input.message(), List.of(), order);
    }
    if (!input.message().body().hasFields()) {
      return new Verdict(input.message(), List.of(malformed(input.message().body())), order);
    }
    Scope scope = input;
    List<RecordError> failedTransforms = new ArrayList<>();
    for (Transform transform : transforms) {
      try {
        scope = scope.with(transform.assignment().apply(scope));
      } catch (UnknownValueException | UnchangeableException e) {
        // Its own message may quote the value.
        failedTransforms.add(transform.error());
      }
    }
    Body body = scope.message().body();
    if (!body.hasFields()) {
      return new Verdict(scope.message(), List.of(malformed(body)), order);
    }
    List<RecordError> errors = checkFields(body);
    for (int i = 0; i < failedTransforms.size(); i++) {
      if (!Verdict.covers(errors, failedTransforms.get(i))) {
        errors.add(failedTransforms.get(i));
      }
    }
    for (Field field : adjustedToUtc) {
      scope = scope.with(inUtc(field, scope.message()));
    }
    for (Check check : checks) {
      if (!Verdict.covers(errors, check.error()) && !check.expect().matches(scope)) {
        errors.add(check.error());
      }
    }
    return new Verdict(scope.message(), errors, order);
  }

  private List<RecordError> checkFields(Body body) {
    List<RecordError> errors = new ArrayList<>();
    if (body instanceof Row) {
      Row row = (Row) body;
      int[] indexes = cells.in(row.columns());
      for (int i = 0; i < fields.length; i++) {
        RecordError error = fields[i].check(indexes[i] < 0 ? null : row.cell(indexes[i]));
        if (error != null) {
          errors.add(error);
        }
      }
    } else {
      for (FieldCheck field : fields) {
        field.checkIn(body, errors);
      }
    }
    return errors;
  }

  private static Message inUtc(Field field, Message message) {
    Body body = message.body();
    for (FieldPath path : field.path().expand(body)) {
      Object value = body.get(path);
      Object adjusted = value == null ? null : field.dates().inUtc(value);
      body = adjusted == value ? body : body.with(path, adjusted);
    }
    return message.withBody(body);
  }

  /** Whether it is the error that {@link #check} gives a body with no fields. */
  public static boolean isMalformed(RecordError error) {
    return error.equals(NO_FIELDS)
        || error.message().matches("the row's cells don't fit the [0-9]+ columns of the header");
  }

  private static RecordError malformed(Body body) {
    if (!(body instanceof Row)) {
      return NO_FIELDS;
    }
    int columns = ((Row) body).columns().names().size();
    return new RecordError(
        null, "MALFORMED", "the row's cells don't fit the " + columns + " columns of the header");
  }
}
