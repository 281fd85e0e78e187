package dev.veracity.core.expression;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Values;
import java.time.Instant;
import javax.annotation.Nullable;

/** Writes values into expressions, so that text stays text. */
public final class Literals {
  private Literals() {}

  public static String quote(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }

  /** A name, in braces if it needs them. */
  public static String name(String name) {
    return Lexer.quoteName(name);
  }

  /**
   * A value as {@code text}, {@code number}, {@code boolean} or {@code date}; by default as it is.
   */
  public static String typed(@Nullable Object value, @Nullable String type) {
    if (value == null) {
      return "null";
    }
    String kind = type != null ? type : typeOf(value);
    switch (kind) {
      case "text":
        return quote(Values.text(value));
      case "number":
        return Values.text(read(Type.NUMBER, value, "a number, such as 1234.5"));
      case "boolean":
        return Values.text(read(Type.BOOLEAN, value, "true or false"));
      case "date":
        return "date("
            + quote(Values.text(read(Type.TIME, value, "a date, such as 2021-01-31T14:05")))
            + ")";
      default:
        throw new UsageException(
            "A value's type is text, number, boolean or date, not '" + kind + "'.");
    }
  }

  static String typeOf(Object value) {
    return value instanceof Number
        ? "number"
        : value instanceof Boolean ? "boolean" : value instanceof Instant ? "date" : "text";
  }

  private static Object read(Type type, Object value, String wanted) {
    Object read = type.read(value);
    if (read == null) {
      throw new UsageException("'" + Values.text(value) + "' is not " + wanted + ".");
    }
    return read;
  }
}
