package dev.veracity.core.validation;

import static dev.veracity.core.validation.PlainNumber.afterDigits;

/** What one value says about the decimal mark of its column. */
enum NumberShape {
  NO_NUMBER(' '),
  /** {@code 1234} */
  DIGITS(' '),
  /** {@code 1 234} */
  SPACED(' '),
  /** {@code 1.25} */
  POINT('.'),
  /** {@code 1 234.5} */
  POINT_SPACED('.'),
  /** {@code 1,234.5} or {@code 1,234,567} */
  POINT_GROUPED('.'),
  /** {@code 1,25} or {@code 1 234,5} */
  COMMA(','),
  /** {@code 1.234,5} or {@code 1.234.567} */
  COMMA_GROUPED(','),
  /** {@code 1.234}, whose point may be either mark */
  EITHER_POINT(' '),
  /** {@code 1,234} */
  EITHER_COMMA(' ');

  private static final String SPACES = " \u00a0\u202f'\u2019";
  private static final int GROUP = 3;

  private final char mark;

  NumberShape(char mark) {
    this.mark = mark;
  }

  /** Whether only a column with the other decimal mark could have this value. */
  boolean contradicts(char decimalMark) {
    return mark != ' ' && mark != decimalMark;
  }

  /** Whether a value of this shape has decimal places that are all zero, as {@code 12.0} has. */
  boolean hasZeroFraction(String text) {
    return mark != ' ' && zeroFractionAt(text, mark) > 0;
  }

  /** Where the mark is, if a digit comes before it and only zeros after it; or else -1. */
  static int zeroFractionAt(String text, char mark) {
    int at = text.length() - 1;
    while (at > 0 && text.charAt(at) == '0') {
      at--;
    }
    return at > 0 && text.charAt(at) == mark && afterDigits(text, at - 1) == at ? at : -1;
  }

  static NumberShape of(String text) {
    int end = text.length();
    int start = PlainNumber.afterSign(text, 0);
    int at = afterDigits(text, start);
    int lead = at - start;
    if (at == end) {
      return lead > 0 ? DIGITS : NO_NUMBER;
    }
    char separator = text.charAt(at);
    int groups = 0;
    if (lead > 0 && lead <= GROUP && text.charAt(start) != '0' && isSeparator(separator)) {
      while (at < end
          && text.charAt(at) == separator
          && afterDigits(text, at + 1) == at + 1 + GROUP) {
        at += 1 + GROUP;
        groups++;
      }
    }
    if (groups == 0) {
      return ungrouped(text, at, lead);
    }
    if (at == end && groups == 1 && isMark(separator)) {
      return separator == '.' ? EITHER_POINT : EITHER_COMMA;
    }
    if (at < end && groups == 1 && isMark(separator) && PlainNumber.isExponent(text, at)) {
      return separator == '.' ? POINT : COMMA;
    }
    char mark = at == end ? ' ' : text.charAt(at);
    if (at < end && (!isMark(mark) || mark == separator || afterDigits(text, at + 1) < end)) {
      return NO_NUMBER;
    }
    if (isMark(separator)) {
      return separator == ',' ? POINT_GROUPED : COMMA_GROUPED;
    }
    return at == end ? SPACED : mark == '.' ? POINT_SPACED : COMMA;
  }

  private static NumberShape ungrouped(String text, int at, int lead) {
    char mark = text.charAt(at);
    if (!isMark(mark)) {
      return lead > 0 && PlainNumber.isExponent(text, at) ? DIGITS : NO_NUMBER;
    }
    int end = afterDigits(text, at + 1);
    if (end == at + 1 || (end < text.length() && !PlainNumber.isExponent(text, end))) {
      return NO_NUMBER;
    }
    return mark == '.' ? POINT : COMMA;
  }

  static boolean isSeparator(char c) {
    return isMark(c) || SPACES.indexOf(c) >= 0;
  }

  private static boolean isMark(char c) {
    return c == '.' || c == ',';
  }
}
