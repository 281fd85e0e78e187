package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.time.Instant;
import javax.annotation.Nullable;

/** One text for all the values that can be equal. */
final class Fingerprint {
  private Fingerprint() {}

  static String of(@Nullable Object value) {
    if (value == null) {
      return "";
    }
    if (Type.of(value) != Type.TEXT) {
      return canonical(value);
    }
    String text = Values.text(value);
    return isOwnFingerprint(text) ? text : canonical(text);
  }

  private static String canonical(Object value) {
    BigDecimal number = Numbers.read(value);
    if (number != null) {
      return number.stripTrailingZeros().toPlainString();
    }
    Instant time = Times.read(value);
    if (time != null) {
      return time.toString();
    }
    // "1" equals both 1 and true, so all three need the same fingerprint.
    Object truth = Type.BOOLEAN.read(value);
    if (truth != null) {
      return (Boolean) truth ? "1" : "0";
    }
    return Values.text(value);
  }

  /** A plain integer, or a word whose first letter starts no number, date or boolean. */
  private static boolean isOwnFingerprint(String text) {
    char first = text.isEmpty() ? ' ' : text.charAt(0);
    if (first >= '1' && first <= '9') {
      return Numbers.afterDigits(text, 1) == text.length();
    }
    return Character.isLetter(first) && "tfynoTFYNO".indexOf(first) < 0;
  }
}
