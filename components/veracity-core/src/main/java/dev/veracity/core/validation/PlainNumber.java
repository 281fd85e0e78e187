package dev.veracity.core.validation;

import java.math.BigDecimal;
import javax.annotation.Nullable;

/** Reads {@code -12}, {@code 1.50} or {@code 1e3}, with no exception for other text. */
final class PlainNumber {
  private static final int MAX_LENGTH = 1000;
  private static final int MAX_EXPONENT_DIGITS = 4;
  private static final int DIGITS_OF_LONG = 18;

  private PlainNumber() {}

  /** With {@code digitsOnly}, a decimal point or an exponent makes it no number. */
  @Nullable
  static BigDecimal read(String text, boolean digitsOnly) {
    int end = text.length();
    if (end > MAX_LENGTH) {
      return null;
    }
    long unscaled = 0;
    int digits = 0;
    int point = -1;
    for (int i = afterSign(text, 0); i < end; i++) {
      char c = text.charAt(i);
      if (isDigit(c)) {
        unscaled = unscaled * 10 + (c - '0');
        digits++;
      } else if (c == '.' && point < 0 && !digitsOnly) {
        point = i;
      } else {
        return !digitsOnly && digits > 0 && isExponent(text, i) ? new BigDecimal(text) : null;
      }
    }
    if (digits == 0 || digits > DIGITS_OF_LONG) {
      return digits == 0 ? null : new BigDecimal(text);
    }
    return BigDecimal.valueOf(
        text.charAt(0) == '-' ? -unscaled : unscaled, point < 0 ? 0 : end - point - 1);
  }

  /** Whether the rest of the text is an exponent. */
  static boolean isExponent(String text, int at) {
    int start = afterSign(text, at + 1);
    int end = afterDigits(text, start);
    return (text.charAt(at) == 'e' || text.charAt(at) == 'E')
        && end == text.length()
        && end > start
        && end - start <= MAX_EXPONENT_DIGITS;
  }

  static int afterSign(String text, int at) {
    return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
  }

  static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
