package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Values;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQueries;
import java.util.Objects;
import javax.annotation.Nullable;

/** Reads the values of a {@code dateTime} field by its {@code format} and {@code timeZone}. */
public final class DateReader {
  @Nullable private final String format;
  private final DatePattern pattern;
  private final ZoneId zone;
  private final boolean adjustsToUtc;

  DateReader(Setting field) {
    format = field.optional("format", text -> text);
    pattern = format == null ? DatePattern.ISO : field.get("format").as(DatePattern::of);
    zone = field.has("timeZone") ? field.get("timeZone").as(DateReader::zone) : ZoneOffset.UTC;
    adjustsToUtc = field.has("timeZone") && field.get("timeZone").text().equals("adjustToUtc");
  }

  /** Null stands for ISO 8601. */
  @Nullable
  public String format() {
    return format;
  }

  /** The zone of values that name none. */
  public ZoneId zone() {
    return zone;
  }

  public boolean adjustsToUtc() {
    return adjustsToUtc;
  }

  /** The moment that a text or a Java date names, or null if it names none. */
  @Nullable
  public Instant read(Object value) {
    return read(value, zone);
  }

  /** Whether a value that can't be read is only a local time that a clock change skips. */
  public boolean isSkipped(Object unreadable) {
    return !(zone instanceof ZoneOffset) && read(unreadable, ZoneOffset.UTC) != null;
  }

  /** The same moment in UTC. A value with no date or no time of day is given back. */
  public Object inUtc(Object value) {
    Instant moment = read(value);
    if (moment == null || !hasDateAndTime(value)) {
      return value;
    }
    return value instanceof String ? pattern.write(moment) : moment;
  }

  boolean hasDateAndTime(Object value) {
    String text = Values.text(value).strip();
    return patternOf(value).has(text, TemporalQueries.localDate())
        && patternOf(value).has(text, TemporalQueries.localTime());
  }

  /**
   * A local date or time in the {@code format}, or null if there is none or it would lose a part.
   */
  @Nullable
  public String inFormat(Temporal local) {
    LocalDate day =
        Objects.requireNonNullElse(local.query(TemporalQueries.localDate()), LocalDate.EPOCH);
    LocalTime time =
        Objects.requireNonNullElse(local.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
    Instant moment = day.atTime(time).toInstant(ZoneOffset.UTC);
    String text = format == null ? null : pattern.write(moment);
    return text != null && Objects.equals(read(text), read(day.atTime(time))) ? text : null;
  }

  @Nullable
  private Instant read(Object value, ZoneId assumed) {
    String text = Values.text(value).strip();
    DatePattern expected = patternOf(value);
    Instant moment = expected.read(text, assumed);
    // A Java time of day is no ISO date, but may be what the format asks for.
    return moment != null || expected == pattern ? moment : pattern.read(text, assumed);
  }

  /** A Java date has no spelling of its own, and its text is ISO 8601. */
  private DatePattern patternOf(Object value) {
    return value instanceof String || value instanceof Number ? pattern : DatePattern.ISO;
  }

  Instant earliest(String bound) {
    Instant moment = DatePattern.ISO.read(bound, zone);
    moment = moment != null ? moment : pattern.read(bound, zone);
    if (moment == null) {
      throw new UsageException(
          "'" + bound + "' is not a date. Write it like 2021-01-31 or 2021-01-31T14:05:00.");
    }
    return moment;
  }

  /** A day alone allows all of that day. */
  Instant latest(String bound) {
    Instant start = earliest(bound);
    boolean isDay =
        !DatePattern.ISO.has(bound, TemporalQueries.localTime())
            && !pattern.has(bound, TemporalQueries.localTime());
    return isDay ? start.atZone(zone).plusDays(1).toInstant().minusNanos(1) : start;
  }

  private static ZoneId zone(String name) {
    if (name.equals("assumeUtc")) {
      return ZoneOffset.UTC;
    }
    try {
      boolean local = name.equals("assumeLocal") || name.equals("adjustToUtc");
      return (local ? ZoneId.systemDefault() : ZoneId.of(name)).normalized();
    } catch (DateTimeException e) {
      throw new UsageException(
          String.format(
              "'%s' is not a time zone. Use assumeLocal, assumeUtc, adjustToUtc or an id such as"
                  + " Europe/Stockholm.",
              name),
          e);
    }
  }
}
