package dev.veracity.core.validation;

import static java.util.stream.Collectors.toList;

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
import dev.veracity.core.profile.Phase;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Transform;
import dev.veracity.core.record.Waiver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The transforms, fields and checks of one phase. */
final class PhaseCheck {
  private final FieldCheck[] fields;
  private final CellIndexes cells;
  private final Transform[] transforms;
  private final Field[] adjustedToUtc;
  private final Check[] checks;
  private final ReferenceCheck[] references;

  PhaseCheck(RecordType type, Phase phase, boolean withReferences) {
    this.references =
        type.references().stream()
            .filter(each -> withReferences && each.fields().get(0).phases().contains(phase))
            .map(ReferenceCheck::new)
            .toArray(ReferenceCheck[]::new);
    List<Field> declared =
        type.fields().stream().filter(field -> field.phases().contains(phase)).collect(toList());
    this.fields = declared.stream().map(FieldCheck::new).toArray(FieldCheck[]::new);
    this.cells = new CellIndexes(declared);
    this.transforms =
        type.transforms().stream().filter(each -> each.phase() == phase).toArray(Transform[]::new);
    this.adjustedToUtc =
        declared.stream().filter(field -> isAdjustedIn(phase, field)).toArray(Field[]::new);
    this.checks =
        type.checks().stream().filter(each -> each.phases().contains(phase)).toArray(Check[]::new);
  }

  /** An adjusted time may have no offset, so nothing must read it as local afterwards. */
  private static boolean isAdjustedIn(Phase phase, Field field) {
    return field.type() == FieldType.DATE_TIME
        && field.dates().adjustsToUtc()
        && field.outputFormat() == null
        && field.phases().get(field.phases().size() - 1) == phase;
  }

  boolean isIdle() {
    return fields.length == 0 && transforms.length == 0 && checks.length == 0;
  }

  boolean transforms() {
    return transforms.length > 0 || adjustedToUtc.length > 0;
  }

  /** Adds the error of each transform that fails. */
  Scope transform(Scope input, List<RecordError> failed) {
    Scope scope = input;
    for (Transform transform : transforms) {
      try {
        scope = scope.with(transform.assignment().apply(scope));
      } catch (UnknownValueException | UnchangeableException e) {
        // Its own message may quote the value.
        failed.add(transform.error());
      }
    }
    return scope;
  }

  /** Completes the errors of {@link #transform}, and gives the row with its times adjusted. */
  Scope check(Scope transformed, List<RecordError> errors, Waiver waiver) {
    List<RecordError> failedTransforms = errors.isEmpty() ? List.of() : new ArrayList<>(errors);
    errors.clear();
    checkFields(transformed.message().body(), errors, waiver);
    for (int i = 0; i < failedTransforms.size(); i++) {
      if (!Verdict.covers(errors, failedTransforms.get(i))) {
        errors.add(failedTransforms.get(i));
      }
    }
    Scope scope = transformed;
    for (Field field : adjustedToUtc) {
      scope = scope.with(inUtc(field, scope.message()));
    }
    for (ReferenceCheck reference : references) {
      int before = errors.size();
      reference.check(scope.message().body(), errors);
      errors.subList(before, errors.size()).removeIf(waiver::covers);
    }
    for (Check check : checks) {
      if (!Verdict.covers(errors, check.error())
          && !waiver.covers(check.error())
          && !check.expect().matches(scope)) {
        errors.add(check.error());
      }
    }
    return scope;
  }

  private void checkFields(Body body, List<RecordError> errors, Waiver waiver) {
    if (body instanceof Row) {
      Row row = (Row) body;
      int[] indexes = cells.in(row.columns());
      for (int i = 0; i < fields.length; i++) {
        RecordError error = fields[i].check(indexes[i] < 0 ? null : row.cell(indexes[i]), waiver);
        if (error != null) {
          errors.add(error);
        }
      }
    } else {
      for (FieldCheck field : fields) {
        field.checkIn(body, errors, waiver);
      }
    }
  }

  private static Message inUtc(Field field, Message message) {
    Body body = message.body();
    Map<FieldPath, Object> changed = new LinkedHashMap<>();
    for (FieldPath path : field.path().expand(body)) {
      Object value = body.get(path);
      Object adjusted = value == null ? null : field.dates().inUtc(value);
      if (adjusted != value) {
        changed.put(path, adjusted);
      }
    }
    return message.withBody(body.withEach(changed));
  }
}
