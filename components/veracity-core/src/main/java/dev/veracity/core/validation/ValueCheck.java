package dev.veracity.core.validation;

import dev.veracity.core.profile.Field;
import javax.annotation.Nullable;

/** Tells whether a value would pass one field's own settings, with no row around it. */
public final class ValueCheck {
  private final FieldCheck check;

  public ValueCheck(Field field) {
    this.check = new FieldCheck(field);
  }

  public boolean passes(@Nullable Object value) {
    return check.check(value) == null;
  }
}
