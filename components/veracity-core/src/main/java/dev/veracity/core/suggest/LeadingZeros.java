package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Puts back the zeros that a code lost when it was taken for a number. */
final class LeadingZeros implements Method {
  private static final Remedy REMEDY =
      new Remedy(
          Kind.SPELLING, "Put back leading zeros", "A short code may have lost another digit.");
  private static final int FEWEST = 5;
  private static final int LONGEST = 20;

  private final Column column;
  private final boolean proven;

  LeadingZeros(Column column, List<FailingValue> values) {
    this.column = column;
    List<String> tooShort =
        values.stream()
            .map(FailingValue::trimmed)
            .filter(text -> padded(text).findAny().isPresent())
            .collect(toList());
    this.proven =
        tooShort.size() >= FEWEST
            && tooShort.stream().noneMatch(text -> text.startsWith("0"))
            && (someWouldStartWithZero(tooShort) || areUnlikeCutCodes(tooShort));
  }

  private Stream<String> padded(String text) {
    return column.isText() && text.length() > 1 && Texts.digits(text).equals(text)
        ? Stream.of("0" + text, "00" + text).filter(column::accepts)
        : Stream.empty();
  }

  /** If any digit could be the lost one, as many short codes as valid ones would start with 0. */
  private boolean someWouldStartWithZero(List<String> tooShort) {
    long zeros = column.known().stream().filter(text -> text.startsWith("0")).count();
    return zeros > 0 && zeros * tooShort.size() >= (long) FEWEST * column.known().size();
  }

  /** Where all codes in use are known, one that lost any digit is one of them without it. */
  private boolean areUnlikeCutCodes(List<String> tooShort) {
    Set<String> cut =
        column.valid.closed().stream()
            .filter(code -> code.length() <= LONGEST)
            .flatMap(
                code ->
                    IntStream.range(0, code.length())
                        .mapToObj(i -> code.substring(0, i) + code.substring(i + 1)))
            .collect(toSet());
    return !cut.isEmpty()
        && tooShort.stream().filter(cut::contains).count() * 10 <= tooShort.size();
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    String result =
        column.only(padded(text).filter(code -> proven || column.known().contains(code)));
    if (result == null) {
      return null;
    }
    String zeros = result.substring(0, result.length() - text.length());
    return proven
        ? REMEDY.to(result, "concatenate(\"" + zeros + "\", " + column.name() + ")")
        : REMEDY.to(result);
  }
}
