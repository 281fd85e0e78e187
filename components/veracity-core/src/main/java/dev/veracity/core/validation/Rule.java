package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/**
 * What a field's type asks of a value. Its errors are made once, and start with the field's name.
 */
interface Rule {

  /** The first fault of a value that is not empty, or null. */
  @Nullable
  RecordError check(Object value);

  /** A rule that makes several demands goes on past those that are waived. */
  @Nullable
  default RecordError check(Object value, Predicate<RecordError> waived) {
    return check(value);
  }

  static RecordError error(Field field, String code, String demand) {
    return new RecordError(field.name(), code, field.name() + " " + demand);
  }

  static RecordError notListed(Field field) {
    int count = field.values().size();
    String listed =
        count <= 20 ? String.join(", ", field.values()) : "the " + count + " values in the profile";
    return error(field, "VALUE", "must be one of " + listed);
  }
}
