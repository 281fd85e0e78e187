package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.OutputFormat;
import dev.veracity.core.record.Waiver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** Checks one declared field, in every element that its wildcards stand for. */
final class FieldCheck {
  private static final String EACH = "[*]";

  /** A long list could otherwise make a record that is mostly errors, and too large to show. */
  private static final int MAX_ERRORS = 100;

  private final Field field;
  private final Rule rule;
  @Nullable private final RecordError empty;

  /** The named lists that the field's wildcards go through. */
  private final List<FieldPath> lists = new ArrayList<>();

  FieldCheck(Field field) {
    this.field = field;
    this.rule = ruleOf(field);
    this.empty = field.allowEmpty() ? null : Rule.error(field, "EMPTY", "must have a value");
    String name = field.name();
    for (int at = name.indexOf(EACH, 1); at > 0; at = name.indexOf(EACH, at + 1)) {
      lists.add(FieldPath.parse(name.substring(0, at)));
    }
  }

  private static Rule ruleOf(Field field) {
    switch (field.type()) {
      case SHORT_TEXT:
      case LONG_TEXT:
        return field.json() ? new JsonRule(field) : new TextRule(field);
      case DATE_TIME:
        return new DateRule(field);
      case BOOLEAN:
        return SimpleRules.bool(field);
      case GUID:
        return SimpleRules.guid(field);
      case BINARY:
      case DOCUMENT:
      case IMAGE:
        return SimpleRules.bytes(field);
      default:
        return new NumberRule(field);
    }
  }

  @Nullable
  RecordError check(@Nullable Object value) {
    return value == null || isEmpty(value) ? empty : rule.check(value);
  }

  /** The first error that the waiver does not cover. */
  @Nullable
  RecordError check(@Nullable Object value, Waiver waiver) {
    return waiver.isEmpty() ? check(value) : checkPast(value, waiver::covers);
  }

  @Nullable
  private RecordError checkPast(@Nullable Object value, Predicate<RecordError> waived) {
    RecordError error = value == null || isEmpty(value) ? empty : rule.check(value, waived);
    return error == null || waived.test(error) ? null : error;
  }

  static boolean isEmpty(Object value) {
    return (value instanceof String && ((String) value).isBlank())
        || (value instanceof byte[] && ((byte[]) value).length == 0);
  }

  /** Writes each valid value in the field's output format, and leaves any other as it is. */
  Body format(Body row) {
    OutputFormat format = Objects.requireNonNull(field.outputFormat());
    Map<FieldPath, Object> written = new LinkedHashMap<>();
    for (FieldPath path : field.path().expand(row)) {
      Object value = row.get(path);
      if (value != null && !isEmpty(value) && rule.check(value) == null) {
        written.put(path, format.write(value));
      }
    }
    return row.withEach(written);
  }

  void checkIn(Body body, List<RecordError> errors, Waiver waiver) {
    int before = errors.size();
    if (field.name().startsWith(EACH) && !(body.payload() instanceof List)) {
      add(empty, field.name(), errors);
    }
    // With no list there are no elements to check, and a missing list would pass unseen.
    for (FieldPath list : lists) {
      for (FieldPath actual : list.expand(body)) {
        if (actual.elementsIn(body.payload()) == null) {
          add(empty, actual + field.name().substring(list.toString().length()), errors);
        }
      }
    }
    for (FieldPath path : field.path().expand(body)) {
      Object value = body.get(path);
      String element = path.toString();
      add(
          waiver.isEmpty()
              ? check(value)
              : checkPast(value, error -> waiver.covers(in(element, error))),
          element,
          errors);
    }
    if (!waiver.isEmpty()) {
      errors.subList(before, errors.size()).removeIf(waiver::covers);
    }
    if (errors.size() > before + MAX_ERRORS) {
      errors.subList(before + MAX_ERRORS, errors.size()).clear();
    }
  }

  private void add(@Nullable RecordError error, String element, List<RecordError> errors) {
    if (error != null) {
      errors.add(in(element, error));
    }
  }

  /** The field's error, as that of one of its elements. */
  private RecordError in(String element, RecordError error) {
    if (element.equals(field.name())) {
      return error;
    }
    String demand = error.message().substring(field.name().length());
    return new RecordError(element, error.code(), element + demand);
  }
}
