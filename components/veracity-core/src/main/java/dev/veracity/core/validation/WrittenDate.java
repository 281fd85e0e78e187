package dev.veracity.core.validation;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javax.annotation.Nullable;

/** A date as people write it: three parts in some order, and perhaps a time of day. */
final class WrittenDate {
  /** Where the year, month and day are among the three parts. */
  enum Order {
    DAY_FIRST("day, month, year", 2, 1, 0),
    MONTH_FIRST("month, day, year", 2, 0, 1),
    YEAR_FIRST("year, month, day", 0, 1, 2);

    final String words;
    private final int year;
    private final int month;
    private final int day;

    Order(String words, int year, int month, int day) {
      this.words = words;
      this.year = year;
      this.month = month;
      this.day = day;
    }
  }

  /** What may stand between the parts. Values with different ones prove nothing of each other. */
  static final String SEPARATORS = "./- ";

  private static final int MAX_LENGTH = 60;
  private static final int NAME = -1;
  private static final Month[] MONTHS = Month.values();

  private final String text;
  private final int[] parts = new int[3];

  /** For each part its number of digits, or {@link #NAME}. */
  private final int[] widths = new int[3];

  private int separator;
  @Nullable private LocalTime time;
  private String offset = "";
  private int at;

  private WrittenDate(String text) {
    this.text = text;
  }

  /** Whether it starts like ISO 8601, which needs no respelling. */
  static boolean isPlain(String text) {
    return text.length() >= 10
        && text.charAt(4) == '-'
        && text.charAt(7) == '-'
        && PlainNumber.afterDigits(text, 8) == 10;
  }

  @Nullable
  static WrittenDate read(String text) {
    WrittenDate date = new WrittenDate(text);
    return text.length() <= MAX_LENGTH && date.readParts() && date.readTime() ? date : null;
  }

  /** An index into {@link #SEPARATORS}. */
  int separator() {
    return separator;
  }

  /** The day that the parts name in this order, or null. A year needs all of its four digits. */
  @Nullable
  LocalDate day(Order order) {
    int year = parts[order.year];
    int month = parts[order.month];
    int day = parts[order.day];
    boolean exists =
        widths[order.year] == 4
            && widths[order.day] != NAME
            && month >= 1
            && month <= MONTHS.length
            && day >= 1
            && day <= Month.of(month).length(Year.isLeap(year));
    return exists ? LocalDate.of(year, month, day) : null;
  }

  /** ISO 8601 for this time on that day. */
  String plain(LocalDate day) {
    return time == null
        ? day.toString()
        : day + "T" + DateTimeFormatter.ISO_LOCAL_TIME.format(time) + offset;
  }

  private boolean readParts() {
    if (!readPart(0) || at == text.length()) {
      return false;
    }
    separator = SEPARATORS.indexOf(text.charAt(at));
    return separator >= 0 && skip(SEPARATORS) && readPart(1) && skip("./-, ") && readPart(2);
  }

  private boolean readPart(int part) {
    int start = at;
    parts[part] = number(4);
    widths[part] = at - start;
    if (at > start) {
      return parts[part] >= 0;
    }
    while (at < text.length() && Character.isLetter(text.charAt(at))) {
      at++;
    }
    for (int month = 0; at - start >= 3 && month < MONTHS.length; month++) {
      if (MONTHS[month].name().regionMatches(true, 0, text, start, at - start)) {
        parts[part] = month + 1;
        widths[part] = NAME;
        return true;
      }
    }
    return false;
  }

  private boolean readTime() {
    if (at == text.length()) {
      return true;
    }
    int hour = skip(", T") ? number(2) : -1;
    int minute = next(':') ? number(2) : -1;
    int second = next(':') ? number(2) : 0;
    int nanos = 0;
    if (text.lastIndexOf(':', at) != text.indexOf(':') && next('.')) {
      int start = at;
      nanos = number(9);
      for (int digits = at - start; nanos > 0 && digits < 9; digits++) {
        nanos *= 10;
      }
    }
    skip(" \u00a0\u202f");
    String rest = text.substring(at).toUpperCase(Locale.ROOT);
    if (rest.equals("AM") || rest.equals("PM")) {
      hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (rest.equals("PM") ? 12 : 0);
    } else if (rest.equals("Z") || rest.equals("UTC") || rest.equals("GMT")) {
      offset = "Z";
    } else if (rest.startsWith("+") || rest.startsWith("-")) {
      offset = rest;
    } else if (!rest.isEmpty()) {
      return false;
    }
    if ((hour | minute | second | nanos) < 0 || hour > 23 || minute > 59 || second > 59) {
      return false;
    }
    time = LocalTime.of(hour, minute, second, nanos);
    return true;
  }

  /** The digits here, or -1 if there are none or too many. */
  private int number(int maxDigits) {
    int start = at;
    at = PlainNumber.afterDigits(text, start);
    return at == start || at - start > maxDigits ? -1 : Integer.parseInt(text, start, at, 10);
  }

  private boolean next(char expected) {
    boolean found = at < text.length() && text.charAt(at) == expected;
    at += found ? 1 : 0;
    return found;
  }

  private boolean skip(String anyOf) {
    int start = at;
    while (at < text.length() && anyOf.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at > start;
  }
}
