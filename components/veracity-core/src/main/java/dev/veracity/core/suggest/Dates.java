package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.expression.Literals;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/**
 * Respells dates. A date that has several readings takes the order that the other dates in its
 * layout prove, and otherwise none.
 */
final class Dates implements Method {
  private static final int NEAR_YEARS = 25;
  private static final Pattern REMARK = Pattern.compile(" \\([A-Za-z ]+\\)$");

  private final Column column;
  private final Map<String, DateTimeFormatter> formatters = new HashMap<>();

  /** For each layout, how many values can be read in just each set of orders. */
  private final Map<String, Map<Set<String>, Integer>> votes = new HashMap<>();

  private final Set<String> validLayouts;
  private final double[] validYears;

  Dates(Column column, List<FailingValue> values) {
    this.column = column;
    this.validLayouts =
        column.valid.all().stream()
            .map(DateForm::read)
            .filter(Objects::nonNull)
            .map(DateForm::layout)
            .collect(toSet());
    this.validYears = column.isDate() ? column.valid.measured(this::yearOf) : new double[0];
    for (FailingValue value : column.isNumber() ? List.<FailingValue>of() : values) {
      DateForm form = DateForm.read(dateIn(value));
      if (form != null) {
        votes
            .computeIfAbsent(form.layout(), layout -> new HashMap<>())
            .merge(readings(form, dateIn(value)).keySet(), 1, Integer::sum);
      }
    }
  }

  /**
   * The value without a remark in brackets, as in "3 May 2001 (USA)", that leaves it the same day.
   */
  private static String dateIn(FailingValue value) {
    String text = value.trimmed();
    Matcher remark = REMARK.matcher(text);
    return remark.find() && !text.contains(":") && !Texts.qualifies(remark.group())
        ? text.substring(0, remark.start())
        : text;
  }

  private double yearOf(String valid) {
    Instant moment = column.field.dates().read(valid);
    return moment == null ? Double.NaN : moment.atZone(ZoneOffset.UTC).getYear();
  }

  private Map<String, TemporalAccessor> readings(DateForm form, String text) {
    Map<String, TemporalAccessor> readings = new LinkedHashMap<>();
    for (String order : DateForm.ORDERS) {
      String pattern = form.pattern(order);
      ParsePosition position = new ParsePosition(0);
      Object read =
          pattern == null
              ? null
              : formatters
                  .computeIfAbsent(pattern, Dates::formatter)
                  .toFormat()
                  .parseObject(text, position);
      if (read != null && position.getIndex() == text.length()) {
        readings.put(order, (TemporalAccessor) read);
      }
    }
    return readings;
  }

  private static DateTimeFormatter formatter(String pattern) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        .toFormatter(Locale.ENGLISH)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    DateForm form = column.isDate() || column.isText() ? DateForm.read(dateIn(value)) : null;
    if (form == null || column.hasList()) {
      return null;
    }
    Map<String, TemporalAccessor> readings = readings(form, dateIn(value));
    for (Map.Entry<String, TemporalAccessor> reading : readings.entrySet()) {
      LocalDate day = LocalDate.from(reading.getValue());
      boolean best =
          readings.entrySet().stream()
              .allMatch(
                  other ->
                      day.equals(LocalDate.from(other.getValue()))
                          || beats(form, reading.getKey(), other.getKey()));
      // One date with its parts the other way round is more likely mistyped than reordered.
      if (best
          && DateForm.ORDERS.stream().noneMatch(other -> beats(form, other, reading.getKey()))) {
        return fix(value, form, reading.getKey(), reading.getValue());
      }
    }
    return null;
  }

  private boolean beats(DateForm form, String order, String other) {
    int pro = 0;
    int contra = 0;
    int both = 0;
    for (Map.Entry<Set<String>, Integer> vote :
        votes.getOrDefault(form.layout(), Map.of()).entrySet()) {
      boolean mine = vote.getKey().contains(order);
      boolean theirs = vote.getKey().contains(other);
      pro += mine && !theirs ? vote.getValue() : 0;
      contra += theirs && !mine ? vote.getValue() : 0;
      both += mine && theirs ? vote.getValue() : 0;
    }
    return pro > 20 * contra && pro * 10 >= both;
  }

  @Nullable
  private Fix fix(FailingValue value, DateForm form, String order, TemporalAccessor read) {
    LocalDate day = form.hasShortYear() ? inCentury(LocalDate.from(read)) : LocalDate.from(read);
    if (day == null) {
      return null;
    }
    String format = column.isDate() ? column.field.dates().format() : null;
    ZoneOffset offset = read.query(TemporalQueries.offset());
    LocalDateTime time = day.atTime(form.hasTime() ? LocalTime.from(read) : LocalTime.MIDNIGHT);
    String result;
    if (format == null) {
      result =
          form.hasTime()
              ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + Objects.toString(offset, "")
              : day.toString();
    } else {
      result =
          column
              .field
              .dates()
              .inFormat(
                  offset == null
                      ? time
                      : time.atOffset(offset)
                          .atZoneSameInstant(column.field.dates().zone())
                          .toLocalDateTime());
    }
    if (result == null || !column.accepts(result)) {
      return null;
    }
    String pattern = Objects.requireNonNull(form.pattern(order));
    Remedy remedy =
        new Remedy(
            Kind.SPELLING,
            "Read dates as " + pattern.replace('u', 'y').replaceAll("'(st|nd|rd|th)'", ""),
            warning(value, form, format));
    String source =
        dateIn(value).equals(value.trimmed())
            ? column.name()
            : "regexReplace(" + column.name() + ", " + Literals.quote(REMARK.pattern()) + ", \"\")";
    String written =
        format != null ? format : form.hasTime() ? "yyyy-MM-dd'T'HH:mm:ss" : "yyyy-MM-dd";
    return form.hasShortYear() || offset != null
        ? remedy.to(result)
        : remedy.to(
            result,
            String.format(
                "formatDate(date(%s, %s), %s)",
                source, Literals.quote(pattern.replace('u', 'y')), Literals.quote(written)));
  }

  @Nullable
  private String warning(FailingValue value, DateForm form, @Nullable String format) {
    if (form.hasShortYear()) {
      return "The century is taken from the field's range and valid values.";
    }
    if (form.layout().startsWith("two")
        && !form.layout().contains("name")
        && (value.unread || validLayouts.contains(form.layout()))) {
      return "Other dates that look like these may have the day and the month the other way round.";
    }
    if (!dateIn(value).equals(value.trimmed())) {
      return ExtraText.WORDS_DROPPED;
    }
    return format != null && !form.hasTime() && format.contains("mm")
        ? "These have no time of day, and get midnight."
        : null;
  }

  /** The one century that the field's range and valid dates allow, or null. */
  @Nullable
  private LocalDate inCentury(LocalDate day) {
    List<LocalDate> days =
        Stream.of(day, day.minusYears(100))
            .filter(each -> column.isDate() && each.getDayOfMonth() == day.getDayOfMonth())
            .filter(this::isUsual)
            .collect(toList());
    return days.size() == 1 ? days.get(0) : null;
  }

  private boolean isUsual(LocalDate day) {
    Instant moment = day.atStartOfDay(column.field.dates().zone()).toInstant();
    return !column.field.dateRange().startsAfter(moment)
        && !column.field.dateRange().endsBefore(moment)
        && (validYears.length == 0
            || (day.getYear() >= validYears[0] - NEAR_YEARS
                && day.getYear() <= validYears[validYears.length - 1] + NEAR_YEARS));
  }
}
