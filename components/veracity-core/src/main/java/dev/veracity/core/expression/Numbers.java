package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import javax.annotation.Nullable;

/** Reads values as exact decimals. */
public final class Numbers {
  /** The most digits, and the largest exponent. Past it, one sum could take minutes. */
  static final int MAX_DIGITS = 1000;

  private static final int MAX_EXPONENT_DIGITS = 4;

  private Numbers() {}

  /** A number, or text that spells one; null for all else, and for one past 1,000 digits. */
  @Nullable
  public static BigDecimal read(@Nullable Object value) {
    if (value instanceof BigDecimal) {
      return fits((BigDecimal) value) ? (BigDecimal) value : null;
    }
    if (value instanceof Long || value instanceof Integer) {
      return BigDecimal.valueOf(((Number) value).longValue());
    }
    if (!(value instanceof String || value instanceof Number || value instanceof Character)) {
      return null;
    }
    String text = value.toString().strip();
    if (text.isEmpty()
        || text.length() > MAX_DIGITS
        || end(text, afterSign(text, 0)) != text.length()) {
      return null;
    }
    int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
    if (exponent >= 0 && text.length() - afterSign(text, exponent + 1) > MAX_EXPONENT_DIGITS) {
      return null;
    }
    return read(new BigDecimal(text));
  }

  static boolean fits(BigDecimal number) {
    return number.precision() <= MAX_DIGITS && Math.abs((long) number.scale()) <= MAX_DIGITS;
  }

  /** Where the unsigned number that starts here ends, or -1 if none starts here. */
  static int end(String text, int start) {
    int end = afterDigits(text, start);
    int digits = end - start;
    if (text.startsWith(".", end)) {
      int fraction = end + 1;
      end = afterDigits(text, fraction);
      digits += end - fraction;
    }
    if (digits == 0) {
      return -1;
    }
    if (text.startsWith("e", end) || text.startsWith("E", end)) {
      int exponent = afterSign(text, end + 1);
      int after = afterDigits(text, exponent);
      return after > exponent ? after : end;
    }
    return end;
  }

  static int afterDigits(String text, int start) {
    int at = start;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private static int afterSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  /** The same number, which prints without an exponent. */
  static BigDecimal plain(BigDecimal number) {
    return number.scale() < 0 ? number.setScale(0) : number;
  }

  /** The exact quotient where it ends, otherwise 34 digits of it. */
  static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    // A quotient that ends has no more digits than this.
    int digits = dividend.precision() + 4 * divisor.precision();
    BigDecimal quotient = dividend.divide(divisor, new MathContext(digits));
    return quotient.multiply(divisor).compareTo(dividend) == 0
        ? quotient
        : dividend.divide(divisor, MathContext.DECIMAL128);
  }
}
