package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;

import dev.veracity.core.expression.Literals;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Keeps the one part of a value that is valid, where what is around it can't be part of it. */
final class ExtraText implements Method {
  static final String WORDS_DROPPED = "The text that is dropped may say something about the value.";

  private static final Remedy SIGNS =
      new Remedy(Kind.EXTRA_TEXT, "Remove stray signs around the value");
  private static final Remedy WORDS =
      new Remedy(Kind.EXTRA_TEXT, "Keep only the part that fits", WORDS_DROPPED);
  private static final Pattern TOKEN =
      Pattern.compile("\\d+|\\p{Lu}+(?!\\p{Ll})|\\p{L}[\\p{Ll}\\p{M}]*|(?s:.)");
  private static final Pattern BRACKETED = Pattern.compile("\\s*(\\([^()]*\\)|\\[[^\\[\\]]*])\\s*");
  private static final Pattern OF_TIME =
      Pattern.compile(
          "(?<!\\p{L})((?i:[ap]\\.?m)|[A-Z]{1,3}T|UTC|Z)(?!\\p{L})|[-+](?!00)\\d\\d:?(00|30|45)");
  private static final Pattern SIGN_WITH_MEANING = Pattern.compile("[-+#%'’]+");
  private static final Pattern JOINED = Pattern.compile("[^:()\\[\\]<>\"\\p{L}\\d][\\p{L}\\d]");
  private static final Pattern LOOSELY_JOINED =
      Pattern.compile("[^:()\\[\\]<>\"\\p{L}\\d]+[\\p{L}\\d]");
  private static final int MOST_TOKENS = 40;
  private static final int MOST_CHECKS = 1_000_000;

  private final Column column;
  private int checks;

  /** The characters that so many values start or end with that they are no slips. */
  private final Set<Character> usualEnds = new HashSet<>();

  ExtraText(Column column, List<FailingValue> values) {
    this.column = column;
    values.stream()
        .map(FailingValue::trimmed)
        .flatMap(text -> Stream.of(text.charAt(0), text.charAt(text.length() - 1)).distinct())
        .collect(groupingBy(end -> end, Collectors.counting()))
        .forEach(
            (end, count) -> {
              if (count >= 5 && count * 2 >= values.size()) {
                usualEnds.add(end);
              }
            });
  }

  /** Whether the text has a zone or a half of the day, without which a time is another time. */
  static boolean mattersToTime(String text) {
    return OF_TIME.matcher(text).find();
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    int[] part = column.isNumber() || !column.isStrict() ? null : onlyValidPart(text);
    if (part == null) {
      return null;
    }
    String before = text.substring(0, part[0]);
    String kept = text.substring(part[0], part[1]);
    String after = text.substring(part[1]);
    if (cutsValue(before, kept, after) || !isExtra(before, kept, after)) {
      return null;
    }
    Remedy remedy = Texts.lettersAndDigits(before + after).isEmpty() ? SIGNS : WORDS;
    String regex = "^" + Guard.regex(before, false) + "(.*)" + Guard.regex(after, false) + "$";
    if (column.field.pattern() != null && !Texts.digits(kept).isEmpty()) {
      String pattern = column.field.pattern().pattern().replaceAll("^\\^|(?<!\\\\)\\$$", "");
      regex = (before.isEmpty() || before.endsWith(" ") ? "(?:^|\\s)(" : "(") + pattern + ")";
    }
    String name = text.equals(value.text) ? column.name() : "trim(" + column.name() + ")";
    return remedy.to(kept, "regexExtract(" + name + ", " + Literals.quote(regex) + ")");
  }

  /** The start and end of the longest valid part, or null if there is none or another beside it. */
  @Nullable
  private int[] onlyValidPart(String text) {
    int[] cuts =
        IntStream.concat(IntStream.of(0), TOKEN.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
    if (cuts.length > MOST_TOKENS || checks > MOST_CHECKS) {
      return null;
    }
    int[] found = null;
    for (int start = 0; start < cuts.length; start++) {
      for (int end = cuts.length - 1;
          end > start && (found == null || cuts[end] > found[1]);
          end--) {
        String part = text.substring(cuts[start], cuts[end]);
        checks++;
        if (part.strip().length() == part.length() && column.accepts(part)) {
          if (found != null && !text.substring(found[0], found[1]).equals(part)) {
            return null;
          }
          found = found != null ? found : new int[] {cuts[start], cuts[end]};
          break;
        }
      }
    }
    return found;
  }

  /** Whether what touches the kept part may be a piece of it, or a mistyped piece. */
  private boolean cutsValue(String before, String kept, String after) {
    boolean startsInNumber =
        Texts.isDigit(kept.charAt(0)) && before.matches("(?s).*\\d[.,:]|\\s*[-−.]");
    boolean endsInNumber =
        Texts.isDigit(kept.charAt(kept.length() - 1))
            && after.matches("(?s)[.,:]\\d.*")
            && !after.matches("\\.0+");
    // In "YORK-*", a pattern that allows hyphens would keep half of the stray signs.
    boolean endsInSigns =
        !after.isEmpty() && kept.matches("(?s).*[-_,;/&]") && !column.known().contains(kept);
    return startsInNumber
        || endsInNumber
        || endsInSigns
        || ((mayBeMistyped(before, before.length() - 1, kept)
                || continues(new StringBuilder(before).reverse().toString(), kept.charAt(0)))
            && canGrow(more -> more + kept))
        || ((mayBeMistyped(after, 0, kept) || continues(after, kept.charAt(kept.length() - 1)))
            && canGrow(more -> kept + more));
  }

  /** Whether the text, read away from the kept part, is more of it, as in ann_lee@example.org. */
  private static boolean continues(String extra, char edge) {
    return Texts.isDigit(edge)
        ? JOINED.matcher(extra).lookingAt() && !extra.startsWith(" ")
        : LOOSELY_JOINED.matcher(extra).lookingAt();
  }

  private boolean mayBeMistyped(String extra, int touching, String kept) {
    if (extra.isEmpty()) {
      return false;
    }
    char c = extra.charAt(touching);
    return Character.isLetterOrDigit(c)
        || (extra.length() == 1
            && "\"'()[]<>".indexOf(c) < 0
            && !usualEnds.contains(c)
            && !column.known().contains(kept));
  }

  private boolean canGrow(UnaryOperator<String> longer) {
    return Stream.of("0", "1", "2", "9", "a", "A").map(longer).anyMatch(column::accepts);
  }

  private boolean isExtra(String before, String kept, String after) {
    boolean angled = before.endsWith("<") && after.startsWith(">");
    String dropped =
        angled
            ? before.substring(0, before.length() - 1) + " " + after.substring(1)
            : before + " " + after;
    if (Texts.qualifies(dropped) || (kept.contains(":") && mattersToTime(dropped))) {
      return false;
    }
    boolean hasDigits = !Texts.digits(kept).isEmpty();
    if (Texts.lettersAndDigits(dropped).isEmpty()) {
      // As in A+, C# and 5%.
      return !SIGN_WITH_MEANING.matcher(dropped.strip()).matches()
          && !dropped.matches(".*[%\\p{Sc}].*");
    }
    if (after.matches("\\.0+") && before.isEmpty()) {
      return true;
    }
    boolean bracketed = before.isEmpty() && BRACKETED.matcher(after).matches();
    if (!hasDigits && !kept.contains("@")) {
      // "Kansas City" is not Kansas, and "PORTLAND OR" has no sure code.
      return bracketed;
    }
    if (column.hasList() || (column.isDate() && !kept.contains(":"))) {
      return bracketed || (column.isDate() && Texts.digits(dropped).isEmpty());
    }
    if (Texts.isPlainNumber(kept)) {
      // A short number with a word is an amount, and two numbers may be a range.
      return bracketed
          || (kept.length() >= 4
              && !column.accepts(kept + "0")
              && (Texts.digits(dropped).isEmpty()
                  || Texts.digits(dropped).length() > 2
                  || !after.startsWith("-"))
              && Texts.words(dropped).stream()
                  .noneMatch(word -> word.length() > 1 && Units.isOfMeasure(Units.nameOf(word))));
    }
    // "10 min" is not all of "2 hr 10 min", but "7:10" is all of the time in "Dec 2 7:10".
    return bracketed || Texts.digits(dropped).isEmpty() || kept.matches("(?s).*\\d\\D+\\d.*");
  }
}
