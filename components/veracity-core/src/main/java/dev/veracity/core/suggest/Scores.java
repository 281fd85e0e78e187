package dev.veracity.core.suggest;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Takes the scale off a score such as "7.5/10", if it is the top of the field's range. */
final class Scores implements Method {
  private static final Remedy REMEDY = new Remedy(Kind.UNIT, "Remove the scale from scores");
  private static final Pattern SCORE =
      Pattern.compile("(\\d+(?:\\.\\d+)?)(?: ?/ ?| out of )(5|10|20|100)");

  private final Column column;

  Scores(Column column) {
    this.column = column;
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    Matcher parts = SCORE.matcher(value.trimmed());
    if (!column.isNumber() || !parts.matches() || !column.accepts(parts.group(1))) {
      return null;
    }
    BigDecimal top = new BigDecimal(parts.group(2));
    boolean isTop =
        column.accepts(parts.group(2))
            && column.field.numberRange().endsBefore(top.add(new BigDecimal("0.01")));
    return isTop
        ? REMEDY.to(parts.group(1), "number(regexExtract(" + column.name() + ", \"[0-9.]+\"))")
        : null;
  }
}
