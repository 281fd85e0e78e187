package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.error.Nearest;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.annotation.Nullable;

/**
 * Corrects a near miss in the text that all valid values have around their numbers, as in "12
 * pateints". The numbers stay as they are.
 */
final class FixedText implements Method {
  private static final Remedy REMEDY =
      new Remedy(
          Kind.NEAR_MISS,
          "Correct near misses of the text around the digits",
          "The text may be meant as it is.");
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");
  private static final int MOST_OUTLINES = 20;

  private final Column column;
  private final Set<String> outlines;

  FixedText(Column column) {
    this.column = column;
    Set<String> all =
        column.valid.all().stream()
            .map(Guard::outline)
            .filter(outline -> outline.contains("9"))
            .collect(toSet());
    this.outlines =
        column.isText() && !column.hasList() && all.size() <= MOST_OUTLINES ? all : Set.of();
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    String own = Guard.outline(text);
    List<String> near =
        outlines.stream().filter(outline -> isNear(own, outline, text.length())).collect(toList());
    if (near.size() != 1) {
      return null;
    }
    Iterator<MatchResult> numbers = DIGITS.matcher(text).results().iterator();
    String result = DIGITS.matcher(near.get(0)).replaceAll(slot -> numbers.next().group());
    return !result.equals(text) && column.accepts(result) ? REMEDY.to(result) : null;
  }

  private static boolean isNear(String own, String outline, int length) {
    String[] pieces = own.split("9", -1);
    String[] wanted = outline.split("9", -1);
    return pieces.length == wanted.length
        && IntStream.range(0, pieces.length)
            .allMatch(i -> pieces[i].equals(wanted[i]) || isSlip(pieces[i], wanted[i]))
        && Nearest.edits(own, outline) <= NearMiss.reach(length);
  }

  /** A character too many beside a number may stand for a digit, and another unit is no slip. */
  private static boolean isSlip(String piece, String wanted) {
    int letters = Texts.lettersAndDigits(wanted).length();
    boolean apart =
        piece.length() == wanted.length()
            || (piece.startsWith(" ") == wanted.startsWith(" ")
                && piece.endsWith(" ") == wanted.endsWith(" ")
                && !wanted.equals(wanted.strip()));
    return letters >= 4
        && apart
        && Nearest.edits(piece, wanted)
            <= (piece.length() == wanted.length() ? NearMiss.reach(letters) : 1)
        && Texts.words(piece).stream().noneMatch(word -> word.length() > 1 && Units.isKnown(word));
  }
}
