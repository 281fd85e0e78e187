package dev.veracity.core.expression;

import static dev.veracity.core.expression.UnknownValueException.QUOTE;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The built-in functions on text. Positions and lengths count code points. */
final class TextFunctions {
  /** Replacing inside a replacement multiplies a text's length, so it needs a limit. */
  private static final int MAX_LENGTH = 50_000_000;

  private TextFunctions() {}

  static List<Definition> all() {
    return List.of(
        unary("upperCase(x)", "x in capital letters.", x -> x.toUpperCase(Locale.ROOT)),
        unary("lowerCase(x)", "x in small letters.", x -> x.toLowerCase(Locale.ROOT)),
        unary("trim(x)", "x without the white space around it.", TextFunctions::trim),
        new Definition(
            "concatenate(x, …)",
            "All values joined as text; null adds nothing.",
            Type.TEXT,
            1,
            Definition.MANY,
            List.of(Type.ANY),
            0,
            TextFunctions::concatenate),
        Definition.of(
            "length(x)",
            "The number of characters in a text, or of elements in a list.",
            Type.NUMBER,
            List.of(Type.ANY),
            a -> BigDecimal.valueOf(length(a.get(0)))),
        Definition.of(
            "replace(x, old, new)",
            "x with each occurrence of one text replaced by another.",
            Type.TEXT,
            List.of(Type.TEXT, Type.TEXT, Type.TEXT),
            TextFunctions::replace),
        Definition.of(
            "regexReplace(x, regex, new)",
            "x with each match replaced; $1 is the match's first group.",
            Type.TEXT,
            List.of(Type.TEXT, Type.REGEX, Type.TEXT),
            TextFunctions::regexReplace),
        Definition.of(
            "regexExtract(x, regex)",
            "The first match in x, or its first group; unknown if there is none.",
            Type.TEXT,
            List.of(Type.TEXT, Type.REGEX),
            TextFunctions::regexExtract),
        Definition.of(
            "slice(x, start[, end])",
            "From start (0 is the first) to just before end; negatives count from the end.",
            Type.TEXT,
            List.of(Type.TEXT, Type.WHOLE, Type.WHOLE),
            TextFunctions::slice),
        Definition.of(
            "substr(x, start, count)",
            "Up to count characters from start (0 is the first).",
            Type.TEXT,
            List.of(Type.TEXT, Type.WHOLE, Type.WHOLE),
            TextFunctions::substr),
        Definition.of(
            "text(x)",
            "x as text; a list or map as JSON.",
            Type.TEXT,
            List.of(Type.ANY),
            a -> Values.text(a.get(0))));
  }

  private static Definition unary(String signature, String help, UnaryOperator<String> function) {
    return Definition.of(
        signature, help, Type.TEXT, List.of(Type.TEXT), a -> function.apply(a.text(0)));
  }

  /** Unlike {@link String#strip}, it also takes the no-break spaces that spreadsheets leave. */
  private static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static Object concatenate(Arguments arguments) {
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < arguments.size(); i++) {
      Object value = arguments.evaluate(i);
      if (value instanceof Unknown) {
        return value;
      }
      String text = value == null ? "" : Values.text(value);
      if ((long) joined.length() + text.length() > MAX_LENGTH) {
        return tooLong(arguments);
      }
      joined.append(text);
    }
    return joined.toString();
  }

  private static int length(Object value) {
    if (value instanceof Collection) {
      return ((Collection<?>) value).size();
    }
    if (value instanceof Map) {
      return ((Map<?, ?>) value).size();
    }
    if (value instanceof byte[]) {
      return ((byte[]) value).length;
    }
    String text = Values.text(value);
    return text.codePointCount(0, text.length());
  }

  private static Object replace(Arguments arguments) {
    String text = arguments.text(0);
    String old = arguments.text(1);
    if (old.isEmpty()) {
      return text;
    }
    int growth = arguments.text(2).length() - old.length();
    long length = text.length();
    for (int at = text.indexOf(old);
        at >= 0 && growth > 0;
        at = text.indexOf(old, at + old.length())) {
      length += growth;
    }
    return length > MAX_LENGTH ? tooLong(arguments) : text.replace(old, arguments.text(2));
  }

  private static Object regexReplace(Arguments arguments) {
    Matcher matcher = ((Pattern) arguments.get(1)).matcher(arguments.text(0));
    String replacement = arguments.text(2);
    long groups = replacement.chars().filter(c -> c == '$').count();
    StringBuilder result = new StringBuilder();
    try {
      while (matcher.find()) {
        if (result.length() + groups * (matcher.end() - matcher.start()) > MAX_LENGTH) {
          return tooLong(arguments);
        }
        matcher.appendReplacement(result, replacement);
      }
    } catch (IndexOutOfBoundsException | IllegalArgumentException noSuchGroup) {
      return arguments.unknown(
          () -> "names a group that the pattern lacks; write \\$ for a dollar sign");
    }
    return matcher.appendTail(result).toString();
  }

  private static Object regexExtract(Arguments arguments) {
    Matcher matcher = ((Pattern) arguments.get(1)).matcher(arguments.text(0));
    String found = matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
    return found != null
        ? found
        : arguments.unknown("finds no match in " + QUOTE, () -> Unknown.show(arguments.text(0)));
  }

  private static String slice(Arguments arguments) {
    int length = length(arguments.text(0));
    return cut(
        arguments.text(0),
        position(arguments.whole(1, 0), length),
        position(arguments.whole(2, length), length));
  }

  private static Object substr(Arguments arguments) {
    int count = arguments.whole(2, 0);
    if (count < 0) {
      return arguments.unknown(() -> "has a negative count");
    }
    int length = length(arguments.text(0));
    int start = position(arguments.whole(1, 0), length);
    return cut(arguments.text(0), start, start + Math.min(count, length - start));
  }

  private static int position(int index, int length) {
    return index < 0 ? Math.max(0, length + index) : Math.min(index, length);
  }

  private static String cut(String text, int start, int end) {
    return end <= start
        ? ""
        : text.substring(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
  }

  private static Unknown tooLong(Arguments arguments) {
    return arguments.unknown(() -> "is longer than " + MAX_LENGTH + " characters");
  }
}
