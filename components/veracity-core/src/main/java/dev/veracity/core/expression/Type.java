package dev.veracity.core.expression;

import dev.veracity.core.error.Cause;
import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** What an operator or function needs, and how any value is read as that. */
enum Type {
  ANY("a value"),
  TEXT("text"),
  NUMBER("a number"),
  WHOLE("a whole number"),
  TIME("a date such as 2021-01-31 or 2021-01-31T09:30:00Z"),
  BOOLEAN("true or false"),
  REGEX(
      "a regular expression in RE2 syntax (brackets in pairs, no look-around or back-reference,"
          + " at most "
          + Patterns.MAX_SIZE
          + " steps)"),
  LIKE("a pattern of at most " + Patterns.MAX_SIZE + " steps"),
  /** An error's message, read as the causes that it may stand for. */
  CAUSE("text"),
  TIME_PATTERN("a date pattern such as dd.MM.yyyy HH:mm"),
  ZONE("a time zone such as Europe/Paris or +02:00"),
  DURATION("a duration such as PT30M, PT2H or P7D");

  private static final BigDecimal MIN_WHOLE = BigDecimal.valueOf(-Integer.MAX_VALUE);
  private static final BigDecimal MAX_WHOLE = BigDecimal.valueOf(Integer.MAX_VALUE);

  final String description;

  Type(String description) {
    this.description = description;
  }

  /** Number, time or boolean for a value that is one; text for all else. */
  static Type of(Object value) {
    if (value instanceof String) {
      return TEXT;
    }
    if (value instanceof Number) {
      return NUMBER;
    }
    if (value instanceof Boolean) {
      return BOOLEAN;
    }
    return Times.isTime(value) ? TIME : TEXT;
  }

  /** A node's value as this type, or {@link Unknown}. */
  Object require(Node node, @Nullable Object value) {
    if (value instanceof Unknown) {
      return value;
    }
    Object read = value == null ? null : read(value);
    return read == null ? Unknown.notA(description, node, value) : read;
  }

  /** The value as this type, or null if it can't be read so. */
  @Nullable
  Object read(Object value) {
    switch (this) {
      case ANY:
        return value;
      case NUMBER:
        return Numbers.read(value);
      case WHOLE:
        return whole(Numbers.read(value));
      case TIME:
        return Times.read(value);
      case BOOLEAN:
        return Values.truth(value);
      default:
        return value instanceof Map || value instanceof Collection
            ? null
            : fromText(Values.text(value));
    }
  }

  @Nullable
  private Object fromText(String text) {
    switch (this) {
      case REGEX:
        return Patterns.regex(text);
      case LIKE:
        return Patterns.like(text);
      case CAUSE:
        return List.of(text, Cause.of(text));
      case TIME_PATTERN:
        return TimePatterns.compile(text);
      case ZONE:
        return TimePatterns.zone(text);
      case DURATION:
        return TimePatterns.duration(text);
      default:
        return text;
    }
  }

  /** Clamped, because a position past the end of any text means just that. */
  @Nullable
  private static Integer whole(@Nullable BigDecimal number) {
    if (number == null || (number.scale() > 0 && number.stripTrailingZeros().scale() > 0)) {
      return null;
    }
    return number.max(MIN_WHOLE).min(MAX_WHOLE).intValue();
  }
}
