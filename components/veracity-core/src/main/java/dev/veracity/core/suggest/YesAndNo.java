package dev.veracity.core.suggest;

import dev.veracity.core.message.Values;
import java.util.List;
import java.util.Objects;
import javax.annotation.Nullable;

/** Respells a word for yes or no, in a field that allows just one word for each. */
final class YesAndNo implements Method {
  private static final Remedy WORDS = new Remedy(Kind.SPELLING, "Respell yes and no");
  private static final Remedy DIGITS =
      new Remedy(Kind.SPELLING, "Read 1 as yes and 0 as no", "The digits may be other codes.");

  private final Column column;
  private final boolean applies;
  private final boolean hasOtherCodes;

  YesAndNo(Column column, List<FailingValue> values) {
    this.column = column;
    this.applies =
        column.hasList()
            && column.listed().size() == 2
            && column.listed().stream()
                    .map(Values::truth)
                    .filter(Objects::nonNull)
                    .distinct()
                    .count()
                == 2;
    // Beside a 2, a 1 may be the first or the second of two codes.
    this.hasOtherCodes = values.stream().anyMatch(value -> value.trimmed().matches("[2-9]"));
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    Boolean meant = applies ? Values.truth(value.trimmed()) : null;
    boolean digit = Texts.isPlainNumber(value.trimmed());
    if (meant == null || (digit && hasOtherCodes)) {
      return null;
    }
    String word =
        column.only(column.listed().stream().filter(each -> meant.equals(Values.truth(each))));
    return word == null ? null : (digit ? DIGITS : WORDS).to(word);
  }
}
