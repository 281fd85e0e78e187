package dev.veracity.core.suggest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** A text that holds one number, in any spelling, with perhaps a unit or other words around it. */
final class Amount {
  private static final Pattern PARTS =
      Pattern.compile("(\\D*?)((?:\\d|(?<![\\p{L}.])[.,](?=\\d))(?:[\\d.,'’\\p{Zs}]*\\d)?)(\\D*)");
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{Sc}°²³/]+|[^\\s\\p{Z}.,:;()\\[\\]=]");
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1");
  private static final Pattern DECADE = Pattern.compile("(1[89]|20)\\d0s");
  private static final Pattern MINUS = Pattern.compile("(?<!\\p{L})[-−–]");
  private static final Pattern DEBIT =
      Pattern.compile("\\p{Sc}? ?(\\(\\p{Sc}?[\\d.,]+( ?\\p{Sc})?\\)|[\\d.,]+-)");
  private static final Pattern MONEY = Pattern.compile("\\p{Sc}|[.,]\\d\\d[-)]");
  private static final String GROUPED =
      "\\d*|[1-9]\\d{0,2}(?:([%s'’\\p{Zs}])\\d{3}(?:\\1\\d{3})*)|[1-9]\\d?(?:,\\d\\d)+,\\d{3}";
  private static final Pattern WITH_POINT =
      Pattern.compile("(?:" + String.format(GROUPED, ",") + ")(?:\\.\\d+)?");
  private static final Pattern WITH_COMMA =
      Pattern.compile("(?:" + String.format(GROUPED, ".") + ")(?:,\\d+)?");

  /** The digits and the marks between them. */
  final String number;

  final boolean negative;

  /** Empty if there is none. */
  final String unit;

  /** The power of ten of a word such as "million". */
  final int power;

  /** Whether a letter touches the number and could be a mistyped digit. */
  final boolean perhapsTypo;

  /** Whether the unit is a common one. */
  final boolean known;

  /** Whether more words follow the unit. */
  final boolean hasRemark;

  private Amount(String before, String number, String after, boolean negative) {
    this.number = number;
    this.negative = negative;
    List<String> leading = words(before);
    List<String> trailing =
        words(after.replaceFirst("(?i)fl\\.? ?oz", "oz").replaceFirst("° ", "°"));
    this.power = trailing.isEmpty() ? 0 : Units.powerOf(trailing.get(0));
    trailing = trailing.subList(power == 0 ? 0 : 1, trailing.size());
    List<String> own = new ArrayList<>(leading);
    // What follows a common unit is a remark, unless it changes the unit, as in "$5 CAD".
    boolean common = !trailing.isEmpty() && Units.isKnown(trailing.get(0));
    for (int i = 0; i < trailing.size(); i++) {
      String word = trailing.get(i);
      if (i == 0 || !common || word.contains("/") || Units.isKnown(word)) {
        own.add(word);
      }
    }
    this.hasRemark = own.size() < leading.size() + trailing.size();
    this.unit = own.stream().map(Units::nameOf).distinct().collect(joining(" "));
    // No unit of one letter stands before its number, so the S in "S4718" is not seconds.
    this.known =
        own.stream().allMatch(Units::isKnown)
            && leading.stream().noneMatch(word -> word.matches("\\p{L}"));
    boolean touches = before.matches(".*\\p{L}") || after.matches("\\p{L}.*");
    this.perhapsTypo = touches && (!known || (before + after).strip().length() == 1);
  }

  /** Null if the text is no amount, or only a bound or a guess, such as "under 5". */
  @Nullable
  static Amount read(String text) {
    Matcher quoted = QUOTED.matcher(text);
    String plain = quoted.matches() ? quoted.group(2) : text;
    Matcher parts = PARTS.matcher(isDebit(text) ? "-" + plain.replaceAll("[-()]", "") : plain);
    if (!parts.matches() || DECADE.matcher(text).matches()) {
      return null;
    }
    String before = parts.group(1);
    String after = parts.group(3);
    String unsigned = MINUS.matcher(before).replaceFirst("");
    // Except with money, brackets around a number and a sign after it need not mean "negative".
    if (Texts.qualifies(before + " " + after)
        || unsigned.matches(".*[-−–(].*")
        || after.matches("\\s*[-−–+].*|.*[-−–+]|.*\\p{No}(?<![²³]).*|[²³].*")) {
      return null;
    }
    Amount amount =
        new Amount(unsigned.replace("+", ""), parts.group(2), after, !unsigned.equals(before));
    return amount.reading('.') == null && amount.reading(',') == null ? null : amount;
  }

  /** Whether it is a sum of money that is negative as accounts write it: ($5), (5.00) or 5.00-. */
  static boolean isDebit(String text) {
    return DEBIT.matcher(text).matches() && MONEY.matcher(text).find();
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(toList());
  }

  /** Its value if this is the decimal mark, or null if it can't be. */
  @Nullable
  BigDecimal reading(char mark) {
    if (!(mark == '.' ? WITH_POINT : WITH_COMMA).matcher(number).matches()
        || (mark == ',' && number.indexOf(',') != number.lastIndexOf(','))) {
      return null;
    }
    int at = number.indexOf(mark);
    BigDecimal value =
        new BigDecimal(Texts.digits(number)).movePointLeft(at < 0 ? 0 : number.length() - at - 1);
    return negative ? value.negate() : value;
  }

  /** The decimal mark that it proves, a space if it needs none, or ? if it could have either. */
  char mark() {
    BigDecimal point = reading('.');
    BigDecimal comma = reading(',');
    return comma == null ? '.' : point == null ? ',' : point.equals(comma) ? ' ' : '?';
  }
}
