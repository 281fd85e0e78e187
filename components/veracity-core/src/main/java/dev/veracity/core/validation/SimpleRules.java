package dev.veracity.core.validation;

import com.google.re2j.Pattern;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import java.util.Base64;
import java.util.Objects;
import java.util.function.Predicate;

/** The rules of the types that have few settings or none. */
final class SimpleRules {

  private static final String GUID = "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}";
  private static final int BINARY_BYTES = 8000;

  private SimpleRules() {}

  static Rule bool(Field field) {
    RecordError error = Rule.error(field, "TYPE", "must be true or false");
    return value -> Values.truth(value) != null ? null : error;
  }

  static Rule guid(Field field) {
    Predicate<String> isGuid = PatternAutomaton.matcher(Pattern.compile(GUID));
    RecordError error = Rule.error(field, "TYPE", "must be a GUID: 8-4-4-4-12 hexadecimal digits");
    return value -> {
      String text = Values.text(value).strip();
      boolean braced = text.startsWith("{") && text.endsWith("}");
      return isGuid.test(braced ? text.substring(1, text.length() - 1) : text) ? null : error;
    };
  }

  static Rule bytes(Field field) {
    int usual = field.type() == FieldType.BINARY ? BINARY_BYTES : Integer.MAX_VALUE;
    int length = Objects.requireNonNullElse(field.length(), usual);
    RecordError notBytes = Rule.error(field, "TYPE", "must be bytes or Base64 text");
    RecordError tooLong = Rule.error(field, "LENGTH", "must have at most " + length + " bytes");
    return value -> {
      int size = size(value);
      return size < 0 ? notBytes : size > length ? tooLong : null;
    };
  }

  /** The number of bytes, or -1 if the value is not binary. */
  private static int size(Object value) {
    if (!(value instanceof String)) {
      return value instanceof byte[] ? ((byte[]) value).length : -1;
    }
    try {
      String unwrapped = ((String) value).strip().replace("\r", "").replace("\n", "");
      return Base64.getDecoder().decode(unwrapped).length;
    } catch (IllegalArgumentException notBase64) {
      return -1;
    }
  }
}
