package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** The result where there is no answer. Millions of rows may give one, so its reason is lazy. */
final class Unknown {
  private static final int MAX_SHOWN = 80;

  private final Supplier<String> reason;

  Unknown(Supplier<String> reason) {
    this.reason = reason;
  }

  /** A node's value is null, or is not what is needed, such as "a number". */
  static Unknown notA(String needed, Node node, @Nullable Object value) {
    return new Unknown(
        () -> {
          if (value == null) {
            return node + " has no value";
          }
          return node instanceof Literal
              ? node + " is not " + needed
              : node + " is " + show(value) + ", which is not " + needed;
        });
  }

  String reason() {
    return reason.get();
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
