package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.ValueSchema;
import java.io.IOException;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** Checks text that holds JSON, or a value that is JSON already, against its schema. */
final class JsonRule implements Rule {
  private static final String MISFIT = "must fit its JSON Schema";

  private final Field field;
  private final Rule text;
  private final RecordError notJson;

  JsonRule(Field field) {
    this.field = field;
    this.text = new TextRule(field);
    this.notJson = Rule.error(field, "JSON", "must be JSON");
  }

  @Nullable
  @Override
  public RecordError check(Object value) {
    return check(value, error -> false);
  }

  @Nullable
  @Override
  public RecordError check(Object value, Predicate<RecordError> waived) {
    String json = value instanceof String ? (String) value : Json.write(value);
    RecordError error = text.check(value instanceof byte[] ? value : json, waived);
    if (error != null && !waived.test(error)) {
      return error;
    }
    try {
      Json.parse(json);
    } catch (IOException e) {
      return notJson;
    }
    ValueSchema schema = field.jsonSchema();
    String fault = schema == null ? null : schema.faultOf(json);
    // Even the place tells something of a masked value.
    return fault == null
        ? null
        : Rule.error(field, "JSON", field.masked() ? MISFIT : MISFIT + ": " + fault);
  }
}
