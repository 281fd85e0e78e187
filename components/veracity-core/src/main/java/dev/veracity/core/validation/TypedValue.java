package dev.veracity.core.validation;

import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import javax.annotation.Nullable;

/** One text for all spellings of a value, so that the numbers 007 and 7 are the same key. */
public final class TypedValue {
  private TypedValue() {}

  /** Empty for an empty value. One that is not of the field's type stays as it was written. */
  public static String text(Field field, @Nullable Object value) {
    if (value == null || FieldCheck.isEmpty(value)) {
      return "";
    }
    String written = Values.text(value);
    if (field.type().isNumber()) {
      BigDecimal number = PlainNumber.read(written.strip(), false);
      return number == null ? written : number.stripTrailingZeros().toString();
    }
    switch (field.type()) {
      case DATE_TIME:
        return Objects.toString(field.dates().read(value), written);
      case BOOLEAN:
        return Objects.toString(Values.truth(value), written);
      case GUID:
        return written.strip().replace("{", "").replace("}", "").toLowerCase(Locale.ROOT);
      default:
        return written;
    }
  }
}
