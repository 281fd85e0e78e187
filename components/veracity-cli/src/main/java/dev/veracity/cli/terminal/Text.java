package dev.veracity.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.WCWidth;

/** Text as a terminal shows it, measured in columns. */
public final class Text {
  private Text() {}

  /** Spells out, with JSON's escapes, each character that is invisible or steers a terminal. */
  public static String harmless(String text) {
    StringBuilder safe = null;
    int copied = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (isHarmful(c)) {
        safe = safe == null ? new StringBuilder() : safe;
        safe.append(text, copied, at).append(escape(c));
        copied = at + 1;
      }
      at += Character.charCount(c);
    }
    return safe == null ? text : safe.append(text, copied, text.length()).toString();
  }

  /** The number with its digits in groups of three. */
  public static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "1 batch" or "2,410 records". */
  public static String count(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
  }

  static int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      width += width(c);
      at += Character.charCount(c);
    }
    return width;
  }

  static String cut(String text, int width) {
    return width(text) <= width ? text : text.substring(0, end(text, 0, width - 1)) + "…";
  }

  /** Breaks at spaces where it can. */
  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    int from = 0;
    for (int to; (to = end(text, from, width)) < text.length(); ) {
      int space = text.substring(from, to + 1).lastIndexOf(' ');
      lines.add(text.substring(from, space > 0 ? from + space : to));
      from = space > 0 ? from + space + 1 : to;
    }
    lines.add(text.substring(from));
    return lines;
  }

  /** The end of what fits in this width, which is at least one character. */
  private static int end(String text, int from, int width) {
    int at = from;
    for (int used = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      used += width(c);
      if (used > width && at > from) {
        break;
      }
      at += Character.charCount(c);
    }
    return at;
  }

  private static int width(int c) {
    boolean emoji = c >= 0x1F300 && c <= 0x1FAFF;
    return c < 0x300 ? 1 : emoji ? 2 : WCWidth.wcwidth(c);
  }

  private static boolean isHarmful(int c) {
    if (c < 0xA0) {
      return c < ' ' || c > '~';
    }
    int type = Character.getType(c);
    boolean joiner = c == 0x200C || c == 0x200D;
    return type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || (type == Character.FORMAT && Character.isBmpCodePoint(c) && !joiner);
  }

  private static String escape(int c) {
    int common = "\n\r\t".indexOf(c);
    return common >= 0 ? "\\" + "nrt".charAt(common) : String.format("\\u%04x", c);
  }

  /** As one word of a shell command. */
  public static String shellWord(String word) {
    return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
