package dev.veracity.benchmarks.baseline;

import java.math.BigDecimal;
import java.time.Month;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.annotation.Nullable;

/** The checks of the profile {@code calls.yaml}, by hand, with no exception and no regex. */
public final class CallChecks {
  public static final List<String> COLUMNS =
      List.of(
          "call_id",
          "caller",
          "callee",
          "started",
          "seconds",
          "price",
          "currency",
          "roaming",
          "network",
          "cell",
          "plan",
          "note");

  private static final int CELL = COLUMNS.indexOf("cell");
  private static final int NOTE = COLUMNS.indexOf("note");
  private static final int SHORT_TEXT = 4000;
  private static final int DIGITS_OF_LONG = 18;
  private static final String TIME_SHAPE = "0000-00-00 00:00:00";
  private static final Set<String> CURRENCIES = Set.of("EUR", "USD", "SEK");
  private static final Set<String> NETWORKS = Set.of("2G", "3G", "4G", "5G");
  private static final Set<String> BOOLEANS =
      Set.of("true", "t", "yes", "y", "on", "1", "false", "f", "no", "n", "off", "0");

  private CallChecks() {}

  /** Every error of the row, in the order of its columns. */
  public static List<RowError> errors(String[] row) {
    if (row.length != COLUMNS.size()) {
      return List.of(new RowError("", Fault.MALFORMED));
    }
    List<RowError> errors = List.of();
    for (int column = 0; column < row.length; column++) {
      Fault fault = check(column, row[column]);
      if (fault != null) {
        errors = errors.isEmpty() ? new ArrayList<>(2) : errors;
        errors.add(new RowError(COLUMNS.get(column), fault));
      }
    }
    return errors;
  }

  @Nullable
  private static Fault check(int column, String value) {
    if (value.isBlank()) {
      return column == CELL || column == NOTE ? null : Fault.EMPTY;
    }
    switch (column) {
      case 0:
        return number(value, false, Long.MIN_VALUE, Long.MAX_VALUE, Fault.TYPE);
      case 1:
      case 2:
        return isPhoneNumber(value) ? null : Fault.PATTERN;
      case 3:
        return isTime(value.strip()) ? null : Fault.TYPE;
      case 4:
        return number(value, false, 0, 86_400, Fault.RANGE);
      case 5:
        return number(value, true, 0, 1000, Fault.RANGE);
      case 6:
        return CURRENCIES.contains(value) ? null : Fault.VALUE;
      case 7:
        return BOOLEANS.contains(value) || BOOLEANS.contains(value.strip().toLowerCase(Locale.ROOT))
            ? null
            : Fault.TYPE;
      case 8:
        return NETWORKS.contains(value) ? null : Fault.VALUE;
      case 9:
        return number(value, false, 1, Integer.MAX_VALUE, Fault.TYPE);
      case 10:
        return length(value, 20);
      default:
        return length(value, SHORT_TEXT);
    }
  }

  /** A number past {@code max} is out of range if the profile set it, else of the wrong type. */
  @Nullable
  private static Fault number(String value, boolean decimal, long min, long max, Fault tooLarge) {
    String text = value.strip();
    boolean negative = text.charAt(0) == '-';
    long unscaled = 0;
    int digits = 0;
    int point = -1;
    int at = negative || text.charAt(0) == '+' ? 1 : 0;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isDigit(c)) {
        unscaled = unscaled * 10 + c - '0';
        digits++;
      } else if (c == '.' && decimal && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    boolean plain = at == text.length();
    if (digits == 0 || !(plain || (decimal && isExponent(text, at)))) {
      return Fault.TYPE;
    }
    if (plain && !negative && digits <= DIGITS_OF_LONG) {
      long whole = unscaled;
      for (int place = point < 0 ? at : point + 1; place < at; place++) {
        whole /= 10;
      }
      if (whole >= min && whole < max) {
        return null;
      }
    }
    BigDecimal exact = new BigDecimal(text);
    if (exact.compareTo(BigDecimal.valueOf(min)) < 0) {
      return min == Long.MIN_VALUE ? Fault.TYPE : Fault.RANGE;
    }
    return exact.compareTo(BigDecimal.valueOf(max)) > 0 ? tooLarge : null;
  }

  private static boolean isExponent(String text, int at) {
    int start = text.startsWith("-", at + 1) || text.startsWith("+", at + 1) ? at + 2 : at + 1;
    int digits = text.length() - start;
    return (text.charAt(at) == 'e' || text.charAt(at) == 'E')
        && digits >= 1
        && digits <= 4
        && endsInDigits(text, start);
  }

  private static boolean isPhoneNumber(String text) {
    return text.length() >= 9
        && text.length() <= 16
        && text.charAt(0) == '+'
        && endsInDigits(text, 1);
  }

  private static boolean isTime(String text) {
    if (text.length() != TIME_SHAPE.length()) {
      return false;
    }
    for (int at = 0; at < text.length(); at++) {
      char expected = TIME_SHAPE.charAt(at);
      if (expected == '0' ? !isDigit(text.charAt(at)) : text.charAt(at) != expected) {
        return false;
      }
    }
    int year = pair(text, 0) * 100 + pair(text, 2);
    int month = pair(text, 5);
    int day = pair(text, 8);
    return month >= 1
        && month <= 12
        && day >= 1
        && day <= Month.of(month).length(Year.isLeap(year))
        && pair(text, 11) < 24
        && pair(text, 14) < 60
        && pair(text, 17) < 60;
  }

  @Nullable
  private static Fault length(String text, int most) {
    return text.length() > most && text.codePointCount(0, text.length()) > most
        ? Fault.LENGTH
        : null;
  }

  private static int pair(String text, int at) {
    return (text.charAt(at) - '0') * 10 + text.charAt(at + 1) - '0';
  }

  private static boolean endsInDigits(String text, int from) {
    for (int at = from; at < text.length(); at++) {
      if (!isDigit(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
