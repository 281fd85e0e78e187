package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Small questions about the text of a value. */
final class Texts {
  private static final Pattern AROUND = Pattern.compile("^[\\s\\p{Z}]+|[\\s\\p{Z}]+$");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");
  private static final Pattern NO_LETTER = Pattern.compile("\\P{L}+");

  /** Words that turn a value beside them into its opposite, a bound or a part of something. */
  private static final Set<String> QUALIFIERS =
      Set.of(
          ("not non never without except ex former minus negative neg under over less more fewer than"
                  + " least most up above below before after until since from to or and plus per"
                  + " about approx approximately around circa ca max maximum half quarter dozen"
                  + " hundred cr dr bc bce")
              .split(" "));

  private Texts() {}

  static String trim(String text) {
    return AROUND.matcher(text).replaceAll("");
  }

  static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static String digits(String text) {
    return keep(text, Texts::isDigit);
  }

  static String lettersAndDigits(String text) {
    return keep(text, Character::isLetterOrDigit);
  }

  private static String keep(String text, IntPredicate wanted) {
    StringBuilder kept = new StringBuilder();
    text.codePoints().filter(wanted).forEach(kept::appendCodePoint);
    return kept.toString();
  }

  static boolean isPlainNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** The text with 9 for each digit. */
  static String shape(String text) {
    char[] shape = text.toCharArray();
    for (int i = 0; i < shape.length; i++) {
      shape[i] = isDigit(shape[i]) ? '9' : shape[i];
    }
    return new String(shape);
  }

  /** Its runs of letters, in lower case. */
  static List<String> words(String text) {
    return NO_LETTER.splitAsStream(lower(text)).filter(word -> !word.isEmpty()).collect(toList());
  }

  /** Whether a value would mean something else without this text beside it. */
  static boolean qualifies(String text) {
    return text.chars().anyMatch(c -> "<>≤≥≠~≈±?".indexOf(c) >= 0)
        || words(text).stream().anyMatch(QUALIFIERS::contains);
  }
}
