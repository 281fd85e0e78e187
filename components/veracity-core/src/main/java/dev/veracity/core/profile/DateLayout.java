package dev.veracity.core.profile;

import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/**
 * Reads a date whose digits all have a fixed place, such as {@code yyyy-MM-dd HH:mm:ss}, many times
 * faster than {@code DateTimeFormatter}. Text that does not {@link #fits fit} is left to that.
 */
final class DateLayout {
  private static final Pattern PART =
      Pattern.compile("(yyyy|uuuu|MM|dd|HH|mm|ss|SSS|X{1,3})|'([A-Z])'(?!')|[-/.:, _]");

  /** The units, largest first. A layout has the first three or more, with none left out. */
  private static final String UNITS = "yMdHmsS";

  private static final int DATE_UNITS = 3;
  private static final char DIGIT = '0';

  private final char[] shape;
  private final int[] starts;
  private final boolean utc;

  private DateLayout(String shape, int[] starts, boolean utc) {
    this.shape = shape.toCharArray();
    this.starts = starts;
    this.utc = utc;
  }

  /** Null if the pattern is of any other kind. */
  @Nullable
  static DateLayout of(String pattern) {
    StringBuilder shape = new StringBuilder();
    int[] starts = new int[UNITS.length()];
    int units = 0;
    boolean utc = false;
    Matcher part = PART.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = part.end()) {
      if (utc || !part.region(at, pattern.length()).lookingAt()) {
        return null;
      }
      String letters = part.group(1);
      if (letters == null) {
        shape.append(part.group(2) == null ? part.group() : part.group(2));
      } else if (letters.charAt(0) == 'X') {
        utc = true;
        shape.append('Z');
      } else {
        int unit = UNITS.indexOf(letters.replace('u', 'y').charAt(0));
        if ((units & 1 << unit) != 0) {
          return null;
        }
        units |= 1 << unit;
        starts[unit] = shape.length();
        shape.append(String.valueOf(DIGIT).repeat(letters.length()));
      }
    }
    int count = Integer.bitCount(units);
    boolean complete = units == (1 << count) - 1 && count >= DATE_UNITS;
    return complete ? new DateLayout(shape.toString(), Arrays.copyOf(starts, count), utc) : null;
  }

  boolean hasTime() {
    return starts.length > DATE_UNITS;
  }

  /** Whether the text ends in the offset {@code Z}. */
  boolean isUtc() {
    return utc;
  }

  boolean fits(String text) {
    if (text.length() != shape.length) {
      return false;
    }
    for (int i = 0; i < shape.length; i++) {
      char c = text.charAt(i);
      if (shape[i] == DIGIT ? c < '0' || c > '9' : c != shape[i]) {
        return false;
      }
    }
    // Whether there is a year 0 depends on the pattern's letter.
    return !text.startsWith("0000", starts[0]);
  }

  /** Reads text that fits. Null if there is no such day or time. */
  @Nullable
  LocalDateTime read(String text) {
    int year = unit(text, 0, 4);
    int month = unit(text, 1, 2);
    int day = unit(text, 2, 2);
    int hour = unit(text, 3, 2);
    int minute = unit(text, 4, 2);
    int second = unit(text, 5, 2);
    boolean exists =
        month >= 1
            && month <= 12
            && day >= 1
            && day <= Month.of(month).length(Year.isLeap(year))
            && hour < 24
            && minute < 60
            && second < 60;
    return exists
        ? LocalDateTime.of(year, month, day, hour, minute, second, unit(text, 6, 3) * 1_000_000)
        : null;
  }

  private int unit(String text, int unit, int digits) {
    int value = 0;
    for (int i = 0; unit < starts.length && i < digits; i++) {
      value = value * 10 + text.charAt(starts[unit] + i) - '0';
    }
    return value;
  }
}
