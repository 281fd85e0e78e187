package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.DateReader;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Range;
import java.time.Instant;
import javax.annotation.Nullable;

/** Checks that a date exists and is in its range. */
final class DateRule implements Rule {
  private final DateReader dates;
  private final Range<Instant> range;
  private final RecordError notDate;
  private final RecordError skipped;
  private final RecordError early;
  private final RecordError late;

  DateRule(Field field) {
    dates = field.dates();
    range = field.dateRange();
    String spelling =
        dates.format() == null
            ? "like 2021-01-31 or 2021-01-31T14:05:00, unless the field has a format"
            : "as " + dates.format();
    notDate = Rule.error(field, "TYPE", "must be a real date, written " + spelling);
    skipped = Rule.error(field, "TYPE", "is a time that the clock change skips in " + dates.zone());
    early = Rule.error(field, "RANGE", "must be " + range.minText() + " or later");
    late = Rule.error(field, "RANGE", "must be " + range.maxText() + " or earlier");
  }

  @Nullable
  @Override
  public RecordError check(Object value) {
    Instant moment = dates.read(value);
    if (moment == null) {
      return dates.isSkipped(value) ? skipped : notDate;
    }
    return range.startsAfter(moment) ? early : range.endsBefore(moment) ? late : null;
  }
}
