package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.profile.FieldType;
import java.util.List;
import java.util.stream.IntStream;
import javax.annotation.Nullable;

/** Takes the single closest allowed value, if it is within about a quarter of its length. */
final class NearMiss implements Method {
  private static final Remedy LISTED =
      new Remedy(
          Kind.NEAR_MISS,
          "Correct near misses of allowed values",
          "A near miss may be a right value that the list lacks.");
  private static final Remedy SEEN =
      new Remedy(
          Kind.NEAR_MISS,
          "Correct near misses of values in use",
          "The right value may be one that no record in the store has.");

  /** Steps of comparison for one field. The commonest values get them first. */
  private static final long MOST_WORK = 200_000_000;

  private final Column column;
  private final StandIns standIns;
  private final List<String> targets;
  private final long[] letters;
  private long work;

  NearMiss(Column column, StandIns standIns) {
    this.standIns = standIns;
    this.column = column;
    if (column.field.type() == FieldType.BOOLEAN) {
      this.targets = List.of("true", "false", "yes", "no");
    } else {
      this.targets =
          List.copyOf(
              column.hasList()
                  ? column.listed()
                  : column.isDate() || column.field.key()
                      ? List.<String>of()
                      : column.valid.closed());
    }
    this.letters = targets.stream().mapToLong(NearMiss::letters).toArray();
  }

  /** A bit for each character that the text has. One that another text lacks costs an edit. */
  private static long letters(String text) {
    return Texts.lower(text)
        .chars()
        .mapToLong(c -> 1L << (Texts.isDigit(c) ? c - '0' : 10 + c % 54))
        .reduce(0, (a, b) -> a | b);
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    // A number that is out of range is not mistyped text.
    if (work > MOST_WORK
        || (column.isNumber() && text.codePoints().noneMatch(Character::isLetter))) {
      return null;
    }
    String target = standIns.areIn(text) ? behindStandIns(text) : null;
    target = target != null ? target : closest(text);
    if (target == null || isAnotherName(value, target) || column.awaitsApproval(text)) {
      return null;
    }
    return (column.hasList() || column.field.type() == FieldType.BOOLEAN ? LISTED : SEEN)
        .to(target);
  }

  /** The only value that fits. A character that is lost in several places counts as one edit. */
  @Nullable
  private String behindStandIns(String text) {
    work += (long) targets.size() * text.length();
    List<String> fitting =
        targets.stream()
            .filter(target -> standIns.hidden(text, target) > 0)
            .limit(2)
            .collect(toList());
    return fitting.size() == 1
            && standIns.hidden(text, fitting.get(0)) <= reach(text.length())
            && Texts.lettersAndDigits(text).chars().distinct().count() > 1
        ? fitting.get(0)
        : null;
  }

  /** Short codes lie close together, so one that keeps coming is a code that the list lacks. */
  private boolean isAnotherName(FailingValue value, String target) {
    String text = value.trimmed();
    return RealNames.areTwo(text, target)
        || (value.weight() >= 3
            && text.matches("[A-Z]{3}")
            && target.matches("[A-Z]{3}")
            && letters(text) != letters(target)
            && !standIns.areIn(text));
  }

  @Nullable
  private String closest(String text) {
    long own = letters(text);
    String closest = null;
    boolean tie = false;
    int fewest = reach(text.length() + text.length() / 3 + 1);
    work += targets.size();
    for (int i = 0; i < targets.size(); i++) {
      String target = targets.get(i);
      if (Math.abs(target.length() - text.length()) <= fewest
          && Long.bitCount(own & ~letters[i]) <= fewest
          && Long.bitCount(letters[i] & ~own) <= fewest) {
        work += (long) text.length() * target.length();
        int edits = Nearest.edits(text, target);
        if (edits < fewest || (edits == fewest && closest == null)) {
          closest = target;
          fewest = edits;
          tie = false;
        } else {
          tie |= edits == fewest;
        }
      }
    }
    return closest == null
            || tie
            || fewest > reach(closest.length())
            || !isTypo(text, closest, fewest)
        ? null
        : closest;
  }

  /** The edits that a text of this length allows. */
  static int reach(int length) {
    return (length + 1) / 4;
  }

  /** Some texts are close to a value because they are its neighbour or its opposite. */
  private boolean isTypo(String text, String target, int edits) {
    String from = Texts.lower(text);
    String to = Texts.lower(target);
    // As in inactive and female, or unpaid and prepaid.
    boolean prefixed =
        (from.endsWith(to) || to.endsWith(from))
            && Math.abs(Texts.lettersAndDigits(from).length() - Texts.lettersAndDigits(to).length())
                > 1;
    // As in A+ and A-.
    boolean signed =
        !from.replaceAll("[^+#<>]", "").equals(to.replaceAll("[^+#<>]", ""))
            && Texts.lettersAndDigits(from).equals(Texts.lettersAndDigits(to));
    return !prefixed && !signed && keepsNumbers(from, to) && !swapsWord(from, to, edits);
  }

  /** Plan 12 is not a mistyped plan 13, but a letter can stand where a digit belongs. */
  private static boolean keepsNumbers(String from, String to) {
    if (Texts.digits(from).equals(Texts.digits(to)) || Texts.digits(to).isEmpty()) {
      return true;
    }
    return from.length() == to.length()
        && IntStream.range(0, to.length())
            .noneMatch(i -> Texts.isDigit(from.charAt(i)) && from.charAt(i) != to.charAt(i));
  }

  /**
   * A long value allows enough edits to replace a whole word, as in "North Dakota" for "South
   * Dakota". Slips are spread out, or put the same wrong character in several places.
   */
  private static boolean swapsWord(String from, String to, int edits) {
    List<String> own = List.of(from.split(" "));
    List<String> others = List.of(to.split(" "));

    if (from.length() == to.length()
        && edits > 1
        && IntStream.range(0, to.length())
                .filter(i -> from.charAt(i) != to.charAt(i))
                .map(from::charAt)
                .distinct()
                .count()
            == 1) {
      return false;
    }
    if (own.size() != others.size()) {
      return edits > 2 && !Texts.lettersAndDigits(from).equals(Texts.lettersAndDigits(to));
    }
    return IntStream.range(0, own.size())
        .anyMatch(
            i -> {
              int length = Math.max(own.get(i).length(), others.get(i).length());
              boolean label = length == 1 && Character.isLetter(others.get(i).charAt(0));
              return Nearest.edits(own.get(i), others.get(i))
                  > (label ? 0 : Math.max(1, reach(length)));
            });
  }
}
