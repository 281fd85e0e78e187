package dev.veracity.core.message;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import javax.annotation.Nullable;

/** The Java values that headers, MIMs and fields can hold, and how each reads as text. */
public final class Values {
  private static final Set<Class<?>> SCALARS =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class,
          JsonNumber.class,
          TypedText.class,
          byte[].class,
          UUID.class,
          Date.class,
          Instant.class,
          Duration.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          OffsetDateTime.class,
          ZonedDateTime.class);

  /** What a JDBC row holds. Named, because core does not link against SQL. */
  private static final Set<String> JDBC_TIMES =
      Set.of("java.sql.Date", "java.sql.Time", "java.sql.Timestamp");

  private static final char[] HEX = "0123456789abcdef".toCharArray();

  private Values() {}

  /** Whether the store gives it back with its Java type: scalars, and maps, lists, sets of them. */
  public static boolean isStorable(@Nullable Object value) {
    return isStorable(value, 0);
  }

  private static boolean isStorable(@Nullable Object value, int depth) {
    if (value instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) value;
      return allStorable(map.keySet(), depth) && allStorable(map.values(), depth);
    }
    if (value instanceof List || value instanceof Set) {
      return allStorable((Collection<?>) value, depth);
    }
    return value == null
        || SCALARS.contains(value.getClass())
        || JDBC_TIMES.contains(value.getClass().getName());
  }

  private static boolean allStorable(Collection<?> values, int depth) {
    return depth < Json.MAX_DEPTH && values.stream().allMatch(v -> isStorable(v, depth + 1));
  }

  /** Plain digits for a decimal, ISO 8601 for a time, hex for bytes and JSON for a map or list. */
  public static String text(Object value) {
    if (value instanceof String) {
      return (String) value;
    }
    if (value instanceof BigDecimal) {
      BigDecimal number = (BigDecimal) value;
      return Math.abs(number.scale()) > 1000 ? number.toString() : number.toPlainString();
    }
    if (value.getClass() == Date.class) {
      return ((Date) value).toInstant().toString();
    }
    if (value instanceof byte[]) {
      StringBuilder hex = new StringBuilder();
      for (byte b : (byte[]) value) {
        hex.append(HEX[(b >> 4) & 15]).append(HEX[b & 15]);
      }
      return hex.toString();
    }
    return value instanceof Map || value instanceof Collection
        ? Json.write(value)
        : value.toString();
  }

  /** A repaired value in the Java type of the one that it replaces, where it fits that exactly. */
  @Nullable
  static Object like(@Nullable Object old, @Nullable Object value) {
    if (value instanceof Instant && old != null && old.getClass() == Date.class) {
      return Date.from((Instant) value);
    }
    if (value instanceof String && old instanceof TypedText) {
      return new TypedText(((TypedText) old).javaClass(), (String) value);
    }
    if (!(value instanceof BigDecimal)) {
      return value;
    }
    BigDecimal number = (BigDecimal) value;
    try {
      if (old instanceof Integer) {
        return number.intValueExact();
      } else if (old instanceof Long) {
        return number.longValueExact();
      } else if (old instanceof Short) {
        return number.shortValueExact();
      } else if (old instanceof Double) {
        return number.doubleValue();
      } else if (old instanceof Float) {
        return number.floatValue();
      }
      return number;
    } catch (ArithmeticException doesNotFit) {
      return number;
    }
  }

  /** A value read as true or false, or null if it is neither. */
  @Nullable
  public static Boolean truth(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value;
    }
    String word = text(value).strip();
    switch (word.length() > "false".length() ? "" : word.toLowerCase(Locale.ROOT)) {
      case "true":
      case "t":
      case "yes":
      case "y":
      case "on":
      case "1":
        return true;
      case "false":
      case "f":
      case "no":
      case "n":
      case "off":
      case "0":
        return false;
      default:
        return null;
    }
  }
}
