package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import javax.annotation.Nullable;

/** How a date, number or boolean is written as its row leaves. Threads may share it. */
public final class OutputFormat {
  private final String pattern;
  private final Function<Object, String> writer;

  OutputFormat(String pattern, FieldType type, @Nullable DateReader dates) {
    this.pattern = pattern;
    this.writer =
        dates != null ? date(pattern, dates) : type.isNumber() ? number(pattern) : truth(pattern);
  }

  /** The value must have passed its field's checks. */
  public String write(Object valid) {
    return writer.apply(valid);
  }

  /** As the profile has it. */
  @Override
  public String toString() {
    return pattern;
  }

  private static Function<Object, String> date(String pattern, DateReader dates) {
    DateTimeFormatter formatter =
        DatePattern.forWriting(pattern)
            .withZone(dates.adjustsToUtc() ? ZoneOffset.UTC : dates.zone());
    return value -> {
      Instant moment = Objects.requireNonNull(dates.read(value));
      // A day has no time to adjust, and must stay that day.
      return dates.adjustsToUtc() && !dates.hasDateAndTime(value)
          ? formatter.withZone(dates.zone()).format(moment)
          : formatter.format(moment);
    };
  }

  private static Function<Object, String> number(String pattern) {
    String refusal = "'" + pattern + "' is not a number format. Write it like 0.00 or #,##0.###.";
    DecimalFormat format;
    try {
      format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US));
    } catch (IllegalArgumentException e) {
      throw new UsageException(refusal, e);
    }
    if (!pattern.contains("0") && !pattern.contains("#")) {
      throw new UsageException(refusal);
    }
    format.setRoundingMode(RoundingMode.HALF_UP);
    return value -> {
      BigDecimal number = new BigDecimal(Values.text(value).strip());
      synchronized (format) {
        return format.format(number);
      }
    };
  }

  private static Function<Object, String> truth(String pattern) {
    String[] words = pattern.split("/", -1);
    if (words.length != 2 || words[0].equals(words[1])) {
      throw new UsageException(
          "'" + pattern + "' is not a boolean format. Write the two words like 1/0 or yes/no.");
    }
    return value -> Boolean.TRUE.equals(Values.truth(value)) ? words[0] : words[1];
  }
}
