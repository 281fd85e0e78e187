package dev.veracity.core.expression;

import static dev.veracity.core.expression.UnknownValueException.QUOTE;

import dev.veracity.core.message.Values;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** The result where there is no answer. Millions of rows may give one, so its reason is lazy. */
final class Unknown {
  private static final int MAX_SHOWN = 80;

  private final Supplier<String> fault;
  @Nullable private final Supplier<String> quote;

  /** The fault holds nothing of the record, but may have a place for the quote, which does. */
  Unknown(Supplier<String> fault, @Nullable Supplier<String> quote) {
    this.fault = fault;
    this.quote = quote;
  }

  /** A node's value is null, or is not what is needed, such as "a number". */
  static Unknown notA(String needed, Node node, @Nullable Object value) {
    if (value == null) {
      return new Unknown(() -> node + " has no value", null);
    }
    return node instanceof Literal
        ? new Unknown(() -> node + " is not " + needed, null)
        : new Unknown(() -> node + " is " + QUOTE + ", which is not " + needed, () -> show(value));
  }

  UnknownValueException toException() {
    return new UnknownValueException(fault.get(), quote == null ? null : quote.get());
  }

  static String show(Object value) {
    String text = shorten(Values.text(value));
    return value instanceof String ? '"' + text + '"' : text;
  }

  /** Text that fits on one line of a message. */
  static String shorten(String text) {
    return text.length() <= MAX_SHOWN
        ? printable(text)
        : printable(text.substring(0, MAX_SHOWN)) + "…";
  }

  /** Text of the same length that can't move a terminal's cursor. */
  static String printable(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i])) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }
}
