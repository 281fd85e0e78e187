package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZonedDateTime;
import java.util.Date;
import javax.annotation.Nullable;

/** Reads values as points in time. The JDK's parsers throw on each bad value, which is too slow. */
final class Times {
  private static final int DATE = "2021-01-31".length();
  private static final int MINUTES = "2021-01-31T23:59".length();
  private static final int NANO_DIGITS = 9;
  private static final BigDecimal FIRST = seconds(Instant.parse("0000-01-01T00:00:00Z"));
  private static final BigDecimal LAST = seconds(Instant.parse("9999-12-31T23:59:59.999999999Z"));

  private Times() {}

  static boolean isTime(Object value) {
    return value instanceof Instant
        || value instanceof LocalDate
        || value instanceof LocalDateTime
        || value instanceof OffsetDateTime
        || value instanceof ZonedDateTime
        || value instanceof Date;
  }

  /** A time, or ISO 8601 text; null for all else. Without a zone, it is UTC. */
  @Nullable
  static Instant read(Object value) {
    if (value instanceof Instant) {
      return (Instant) value;
    }
    if (value instanceof ZonedDateTime) {
      return ((ZonedDateTime) value).toInstant();
    }
    return value instanceof String || isTime(value) ? parse(Values.text(value).strip()) : null;
  }

  static BigDecimal seconds(Instant time) {
    return seconds(time.getEpochSecond(), time.getNano());
  }

  static BigDecimal seconds(long whole, int nanos) {
    BigDecimal seconds = BigDecimal.valueOf(whole);
    return nanos == 0
        ? seconds
        : seconds.add(BigDecimal.valueOf(nanos, NANO_DIGITS).stripTrailingZeros());
  }

  /** The time so long after 1970, or null outside the years 0 to 9999. */
  @Nullable
  static Instant ofSeconds(BigDecimal seconds) {
    if (seconds.compareTo(FIRST) < 0 || seconds.compareTo(LAST) > 0) {
      return null;
    }
    long nanos = seconds.remainder(BigDecimal.ONE).movePointRight(NANO_DIGITS).longValue();
    return Instant.ofEpochSecond(seconds.longValue(), nanos);
  }

  @Nullable
  private static Instant parse(String text) {
    if (text.length() < DATE || text.charAt(4) != '-' || Numbers.afterDigits(text, 0) != 4) {
      return null;
    }
    int year = Integer.parseInt(text, 0, 4, 10);
    int month = part(text, 4, "-", 12);
    int day = part(text, 7, "-", 31);
    if (month < 1 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      return null;
    }
    long midnight = LocalDate.of(year, month, day).toEpochDay() * 86_400;
    return text.length() == DATE ? Instant.ofEpochSecond(midnight) : withClock(text, midnight);
  }

  @Nullable
  private static Instant withClock(String text, long midnight) {
    int hour = part(text, DATE, "Tt ", 23);
    int minute = part(text, DATE + 3, ":", 59);
    if (hour < 0 || minute < 0) {
      return null;
    }
    long seconds = midnight + hour * 3600 + minute * 60;
    long nanos = 0;
    int at = MINUTES;
    int second = part(text, at, ":", 59);
    if (second >= 0) {
      seconds += second;
      at += 3;
      int end = text.startsWith(".", at) ? Numbers.afterDigits(text, at + 1) : at;
      if (end > at + 1) {
        for (int digit = at + 1; digit <= at + NANO_DIGITS; digit++) {
          nanos = nanos * 10 + (digit < end ? text.charAt(digit) - '0' : 0);
        }
        at = end;
      }
    }
    Integer offset = offset(text.substring(at).stripLeading());
    return offset == null ? null : Instant.ofEpochSecond(seconds - offset, nanos);
  }

  /** The seconds ahead of UTC in "", "Z", "+02", "+0200" or "+02:00". */
  @Nullable
  private static Integer offset(String zone) {
    if (zone.isEmpty() || zone.equalsIgnoreCase("Z")) {
      return 0;
    }
    int hours = part(zone, 0, "+-", 18);
    int minutes = zone.length() == 3 ? 0 : -1;
    if (zone.length() == 5) {
      minutes = twoDigits(zone, 3, 59);
    } else if (zone.length() == 6) {
      minutes = part(zone, 3, ":", 59);
    }
    if (hours < 0 || minutes < 0) {
      return null;
    }
    return (zone.charAt(0) == '-' ? -60 : 60) * (hours * 60 + minutes);
  }

  /** The two digits after one of these separators, or -1. */
  private static int part(String text, int at, String separators, int max) {
    boolean separated = at < text.length() && separators.indexOf(text.charAt(at)) >= 0;
    return separated ? twoDigits(text, at + 1, max) : -1;
  }

  private static int twoDigits(String text, int at, int max) {
    if (Numbers.afterDigits(text, at) < at + 2) {
      return -1;
    }
    int value = Integer.parseInt(text, at, at + 2, 10);
    return value <= max ? value : -1;
  }
}
