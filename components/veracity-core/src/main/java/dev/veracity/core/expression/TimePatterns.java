package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.Locale;
import javax.annotation.Nullable;

/** Times in a spelling of the user's own, and the zones and durations that go with them. */
final class TimePatterns {
  private TimePatterns() {}

  /** A strict formatter, or null if this is no pattern. */
  @Nullable
  static DateTimeFormatter compile(String pattern) {
    // A year of weeks with no week is a slip for yyyy, and is wrong only around New Year.
    String letters = pattern.replaceAll("'[^']*'", "");
    if (pattern.length() > 200 || (letters.contains("Y") && !letters.contains("w"))) {
      return null;
    }
    try {
      return new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern(pattern)
          .parseDefaulting(ChronoField.ERA, 1)
          .toFormatter(Locale.ENGLISH)
          .withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException noPattern) {
      return null;
    }
  }

  /** The time that the whole text spells, or null. A zone in the text comes first. */
  @Nullable
  static Instant parse(String text, DateTimeFormatter pattern, ZoneId zone) {
    ParsePosition position = new ParsePosition(0);
    TemporalAccessor parsed = (TemporalAccessor) pattern.toFormat().parseObject(text, position);
    if (parsed == null || position.getIndex() < text.length()) {
      return null;
    }
    LocalDate date = parsed.query(TemporalQueries.localDate());
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (date == null || (time == null && hasPartOfClock(parsed))) {
      return null;
    }
    LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
    ZoneId written = parsed.query(TemporalQueries.zone());
    ZonedDateTime zoned = local.atZone(written == null ? zone : written);
    boolean skippedByClockChange = time != null && !zoned.toLocalDateTime().equals(local);
    return skippedByClockChange ? null : zoned.toInstant();
  }

  /** Such as an hour with no AM or PM, which must not pass for midnight. */
  private static boolean hasPartOfClock(TemporalAccessor parsed) {
    return Arrays.stream(ChronoField.values())
        .anyMatch(field -> field.isTimeBased() && parsed.isSupported(field));
  }

  @Nullable
  static ZoneId zone(String id) {
    try {
      return ZoneId.of(id.strip());
    } catch (DateTimeException noZone) {
      return null;
    }
  }

  /** The seconds in an ISO 8601 duration, or null. */
  @Nullable
  static BigDecimal duration(String text) {
    try {
      Duration duration = Duration.parse(text.strip());
      return Times.seconds(duration.getSeconds(), duration.getNano());
    } catch (DateTimeException noDuration) {
      return null;
    }
  }
}
