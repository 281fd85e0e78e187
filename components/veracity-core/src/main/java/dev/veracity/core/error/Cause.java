package dev.veracity.core.error;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An error's message without what differs from one record to the next: ids, numbers and times. */
public final class Cause {
  private static final String BLANK = "#";
  private static final int MAX_LENGTH = 300;

  /** A quoted name of something in a schema or a program is a part of the cause, and is kept. */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?<kept>(?i:column|constraint|table|relation|field|property|class|method) ['\"][\\w.$]++['\"])"
              + "|(?<key>\"[^\"]*+\"|'[^']*+'|`[^`]*+`|(?<==)\\([^()]*+\\)|@\\p{XDigit}{1,8}+\\b)"
              + "|(?<word>[\\p{L}\\p{N}_+-]++(?:'\\p{L}++)?)");

  private static final Pattern ID = Pattern.compile("\\p{N}|^[\\p{XDigit}-]{7,}+$");
  private static final Pattern ADDRESS =
      Pattern.compile("(?<![\\w.+-])[\\w.+-]++@[\\w-]++\\.[\\w.-]*\\w");

  private static final Pattern BEFORE_TIME =
      Pattern.compile(
          "\\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
              + "[a-z]{0,6}+,? ){1,2}#");
  private static final Pattern AFTER_TIME = Pattern.compile("# (?:[AP]M|UTC|[A-Z]{1,2}[SDEM]T)\\b");

  /** What stands between the parts of one time, or the items of a list. */
  private static final Pattern BETWEEN = Pattern.compile("#[ .,:/]{0,2}+(?=#)");

  private static final Pattern SPACE = Pattern.compile("\\s++");

  private Cause() {}

  /** Each id, number, time or quoted value becomes {@code #}. */
  public static String of(String message) {
    String text = SPACE.matcher(message.strip()).replaceAll(" ");
    if (text.indexOf('@') >= 0) {
      text = ADDRESS.matcher(text).replaceAll(BLANK);
    }
    text = PIECE.matcher(text).replaceAll(Cause::replacement);
    text = BEFORE_TIME.matcher(text).replaceAll(BLANK);
    text = AFTER_TIME.matcher(text).replaceAll(BLANK);
    text = BETWEEN.matcher(text).replaceAll("");
    return text.codePointCount(0, text.length()) <= MAX_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH));
  }

  private static String replacement(MatchResult piece) {
    boolean kept =
        piece.group(1) != null || (piece.group(3) != null && !ID.matcher(piece.group()).find());
    return kept ? "$0" : BLANK;
  }
}
