package dev.veracity.core.profile;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;

import dev.veracity.core.error.UsageException;
import java.text.Format;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.annotation.Nullable;

/** One way to write dates, read strictly: a day or local time that does not exist is refused. */
final class DatePattern {
  static final DatePattern ISO =
      new DatePattern(
          new DateTimeFormatterBuilder()
              .append(DateTimeFormatter.ISO_LOCAL_DATE)
              .optionalStart()
              .appendLiteral('T')
              .append(DateTimeFormatter.ISO_LOCAL_TIME)
              .optionalStart()
              .parseLenient()
              .appendOffset("+HH", "Z")
              .parseStrict()
              .appendPattern("['['VV']']"),
          "uuuu-MM-dd",
          "uuuu-MM-dd'T'HH:mm:ss",
          "uuuu-MM-dd HH:mm:ss",
          "uuuu-MM-dd'T'HH:mm:ssX",
          "uuuu-MM-dd'T'HH:mm:ss.SSSX");

  private static final int ISO_DATE_LENGTH = 10;

  private final DateTimeFormatter formatter;

  // Unlike the formatter itself, this reports bad text without an exception.
  private final Format parser;
  private final DateLayout[] layouts;

  private DatePattern(DateTimeFormatterBuilder builder, String... layouts) {
    this.formatter = builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
    this.parser = formatter.toFormat();
    this.layouts =
        Arrays.stream(layouts)
            .map(DateLayout::of)
            .filter(Objects::nonNull)
            .toArray(DateLayout[]::new);
  }

  static DatePattern of(String pattern) {
    String letters = lettersOf(pattern);
    DateTimeFormatterBuilder builder =
        new DateTimeFormatterBuilder().parseCaseInsensitive().append(forWriting(pattern));
    if (letters.contains("y")) {
      // Strict parsing has no use for a year of an unknown era.
      builder.parseDefaulting(ERA, 1);
    }
    if (uses(letters, "yu") && !uses(letters, "dDwQq")) {
      builder.parseDefaulting(MONTH_OF_YEAR, 1).parseDefaulting(DAY_OF_MONTH, 1);
    }
    return checked(pattern, letters, builder);
  }

  /** Refuses the slips that would get part of each value wrong, such as YYYY-MM-DD. */
  static DateTimeFormatter forWriting(String pattern) {
    String letters = lettersOf(pattern);
    if (uses(letters, "D") && uses(letters, "M")) {
      throw refusal(pattern, "D is the day of the year, and d the day of the month");
    }
    if (uses(letters, "Y") && !uses(letters, "w")) {
      throw refusal(pattern, "Y is the year of a week, and y the calendar year");
    }
    if (uses(letters, "hK") && !uses(letters, "a")) {
      throw refusal(pattern, "h needs an a for AM or PM, and H is the 24-hour clock");
    }
    try {
      return DateTimeFormatter.ofPattern(pattern, Locale.US);
    } catch (IllegalArgumentException e) {
      throw refusal(pattern, String.valueOf(e.getMessage()));
    }
  }

  private static String lettersOf(String pattern) {
    return pattern.replaceAll("'[^']*'", "");
  }

  private static DatePattern checked(
      String pattern, String letters, DateTimeFormatterBuilder builder) {
    DatePattern made = new DatePattern(builder, pattern);
    TemporalAccessor sample = made.parse(made.write(Instant.parse("2021-11-23T14:35:46Z")));
    if (sample == null
        || uses(letters, "yuYMLdD") != (sample.query(TemporalQueries.localDate()) != null)
        || uses(letters, "HhKkmsSAN") != (sample.query(TemporalQueries.localTime()) != null)
        || !uses(letters, "yuYHhKkAN")) {
      throw refusal(pattern, "it gives no whole date or time (M is the month, m the minute)");
    }
    return made;
  }

  private static boolean uses(String letters, String anyOf) {
    return anyOf.chars().anyMatch(letter -> letters.indexOf(letter) >= 0);
  }

  private static UsageException refusal(String pattern, String cause) {
    return new UsageException(
        String.format(
            "'%s' is not a date format: %s. Write it like yyyy-MM-dd HH:mm:ss.", pattern, cause));
  }

  /** The moment that the text names, or null. The zone is for text that has none of its own. */
  @Nullable
  Instant read(String text, ZoneId zone) {
    for (DateLayout layout : layouts) {
      if (layout.fits(text)) {
        LocalDateTime local = layout.read(text);
        return local == null
            ? null
            : instant(local, layout.hasTime(), layout.isUtc() ? ZoneOffset.UTC : zone);
      }
    }
    return readWithFormatter(text, zone);
  }

  @Nullable
  Instant readWithFormatter(String text, ZoneId zone) {
    TemporalAccessor parsed = parse(text);
    if (parsed == null) {
      return null;
    }
    LocalDate date = parsed.query(TemporalQueries.localDate());
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (date == null && time == null) {
      return null;
    }
    ZoneId own = parsed.query(TemporalQueries.offset());
    own = own != null ? own : parsed.query(TemporalQueries.zoneId());
    return instant(
        LocalDateTime.of(
            date == null ? LocalDate.EPOCH : date, time == null ? LocalTime.MIN : time),
        time != null,
        own == null ? zone : own);
  }

  boolean has(String text, TemporalQuery<?> part) {
    TemporalAccessor parsed = parse(text);
    return parsed != null && parsed.query(part) != null;
  }

  /** In UTC. */
  String write(Instant moment) {
    return this == ISO ? moment.toString() : formatter.format(moment.atZone(ZoneOffset.UTC));
  }

  @Nullable
  private TemporalAccessor parse(String written) {
    String text = written;
    if (this == ISO && text.startsWith(" ", ISO_DATE_LENGTH)) {
      text = text.substring(0, ISO_DATE_LENGTH) + 'T' + text.substring(ISO_DATE_LENGTH + 1);
    }
    ParsePosition position = new ParsePosition(0);
    Object parsed = parser.parseObject(text, position);
    return position.getIndex() == text.length() ? (TemporalAccessor) parsed : null;
  }

  @Nullable
  private static Instant instant(LocalDateTime local, boolean hasTime, ZoneId zone) {
    if (zone instanceof ZoneOffset) {
      return local.toInstant((ZoneOffset) zone);
    }
    if (!hasTime) {
      return local.toLocalDate().atStartOfDay(zone).toInstant();
    }
    List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
    return offsets.isEmpty() ? null : local.toInstant(offsets.get(0));
  }
}
