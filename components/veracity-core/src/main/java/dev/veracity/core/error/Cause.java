package dev.veracity.core.error;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * An error's message without what differs from one record to the next: ids, numbers and times. It
 * is read in one pass, as a summary may meet a million messages.
 */
public final class Cause {
  private static final char BLANK = '#';
  private static final int MAX_LENGTH = 300;

  /** What is quoted after these is a name in a schema or a program, and so a part of the cause. */
  private static final Set<String> BEFORE_NAME =
      Set.of("column", "constraint", "table", "relation", "field", "property", "class", "method");

  private static final Set<String> OF_TIME =
      Set.of(
          ("Mon Tue Wed Thu Fri Sat Sun Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
                  + " Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec January February March April June"
                  + " July August September October November December AM PM UTC GMT CET CEST BST EST"
                  + " EDT CST CDT MST MDT PST PDT")
              .split(" "));

  private static final Pattern ADDRESS =
      Pattern.compile("(?<![\\w.+-])[\\w.+-]++@[\\w-]++\\.[\\w.-]*\\w");

  private final String message;
  private final StringBuilder cause = new StringBuilder();
  private String lastWord = "";

  private Cause(String message) {
    this.message = message;
  }

  /** Each id, number, time, mail address or quoted value becomes {@code #}. */
  public static String of(String message) {
    return new Cause(message.indexOf('@') < 0 ? message : ADDRESS.matcher(message).replaceAll("#"))
        .read();
  }

  private String read() {
    int at = 0;
    while (at < message.length() && cause.length() < MAX_LENGTH) {
      at = isOfWord(message.charAt(at)) ? word(at) : mark(at);
    }
    int length = Math.min(cause.length(), MAX_LENGTH);
    boolean halved = length > 0 && Character.isHighSurrogate(cause.charAt(length - 1));
    return cause.substring(0, halved ? length - 1 : length).strip();
  }

  /** Takes the word that starts here, and gives its end. */
  private int word(int start) {
    int end = start;
    boolean digits = false;
    boolean hex = true;
    for (; end < message.length() && isOfWord(message.charAt(end)); end++) {
      char next = message.charAt(end);
      digits |= Character.isDigit(next);
      hex &= next == '-' || Character.digit(next, 16) >= 0;
    }
    lastWord = message.substring(start, end);
    // Short runs of the letters a to f are words, unless they are an object's hash code.
    if (digits
        || (hex && (end - start >= 7 || before(start) == '@'))
        || OF_TIME.contains(lastWord)) {
      blank();
    } else {
      cause.append(lastWord);
    }
    return end;
  }

  /** Takes the character here, with what it quotes, and gives their end. */
  private int mark(int at) {
    char mark = message.charAt(at);
    int close = -1;
    if (mark == '"' || mark == '`' || (mark == '\'' && !isOfWord(before(at)))) {
      close = message.indexOf(mark, at + 1);
    } else if (mark == '(' && before(at) == '=') {
      close = message.indexOf(')', at);
    }
    if (close > 0 && before(at) == ' ' && BEFORE_NAME.contains(lastWord.toLowerCase(Locale.ROOT))) {
      cause.append(message, at, close + 1);
      lastWord = "";
    } else if (close > 0 || mark == BLANK) {
      blank();
    } else if (!Character.isWhitespace(mark)) {
      cause.append(mark);
    } else if (!Character.isWhitespace(before(at))) {
      cause.append(' ');
    }
    return Math.max(at, close) + 1;
  }

  /** The parts of one time, and the items of a list, make one blank. */
  private void blank() {
    int end = cause.length();
    while (end > 0 && end > cause.length() - 2 && " .,:/".indexOf(cause.charAt(end - 1)) >= 0) {
      end--;
    }
    if (end > 0 && cause.charAt(end - 1) == BLANK) {
      cause.setLength(end);
    } else {
      cause.append(BLANK);
    }
  }

  private char before(int at) {
    return at == 0 ? ' ' : message.charAt(at - 1);
  }

  private static boolean isOfWord(char next) {
    return Character.isLetterOrDigit(next) || next == '_' || next == '-' || next == '+';
  }
}
