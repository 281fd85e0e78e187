package dev.veracity.core.validation;

import static dev.veracity.core.validation.ColumnSurvey.few;
import static dev.veracity.core.validation.NumberShape.COMMA;
import static dev.veracity.core.validation.NumberShape.COMMA_GROUPED;
import static dev.veracity.core.validation.NumberShape.DIGITS;
import static dev.veracity.core.validation.NumberShape.EITHER_COMMA;
import static dev.veracity.core.validation.NumberShape.EITHER_POINT;
import static dev.veracity.core.validation.NumberShape.POINT;
import static dev.veracity.core.validation.NumberShape.POINT_GROUPED;
import static dev.veracity.core.validation.NumberShape.POINT_SPACED;
import static dev.veracity.core.validation.NumberShape.SPACED;

import dev.veracity.core.profile.Field;
import java.util.EnumSet;
import java.util.Set;
import javax.annotation.Nullable;

/** Decides a column's decimal mark, and whether the other mark groups its thousands. */
final class NumberSurvey implements ColumnSurvey {
  private final Field field;
  private final long[] counts = new long[NumberShape.values().length];
  private long zerosAfterPoint;
  private long zerosAfterComma;
  private long fractions;

  NumberSurvey(Field field) {
    this.field = field;
  }

  @Override
  public void observe(String value) {
    NumberShape shape = NumberShape.of(value);
    counts[shape.ordinal()]++;
    if (shape != DIGITS && field.type().isWhole()) {
      observeFraction(value, shape);
    }
  }

  private void observeFraction(String value, NumberShape shape) {
    Character declared = field.decimalMark();
    // Only a declared mark tells the zeros of 12.000 from thousands.
    boolean zeros =
        declared == null
            ? shape.hasZeroFraction(value)
            : NumberShape.zeroFractionAt(value, declared) > 0;
    if (!zeros) {
      fractions += shape == POINT || shape == COMMA ? 1 : 0;
    } else if (NumberShape.zeroFractionAt(value, '.') > 0) {
      zerosAfterPoint++;
    } else {
      zerosAfterComma++;
    }
  }

  /** Whether whole numbers are written as 12.0. Among true fractions, that is one of them. */
  private boolean provesZeros() {
    long zeros = zerosAfterPoint + zerosAfterComma;
    return zeros >= fractions && !few(zeros, count(DIGITS));
  }

  @Nullable
  @Override
  public Spelling result() {
    Character declared = field.decimalMark();
    boolean zeros = provesZeros();
    if (declared != null) {
      boolean plain =
          declared == '.' && count(SPACED, POINT_SPACED, POINT_GROUPED, EITHER_COMMA) == 0;
      return plain && !zeros ? null : new NumberSpelling(field, declared, Set.of(), zeros);
    }
    // A fraction in a column of whole numbers is a fault in any spelling, so it proves none.
    boolean whole = field.type().isWhole();
    long points = count(POINT_SPACED, POINT_GROUPED) + (whole ? 0 : count(POINT));
    long commas = count(COMMA_GROUPED) + (whole ? 0 : count(COMMA));
    if (zeros) {
      points += zerosAfterPoint;
      commas += zerosAfterComma;
    }
    boolean comma = commas > points && !few(commas, count(EITHER_POINT));
    // What plain reading would refuse or, for 1.234 among decimal commas, misread.
    long unplain =
        count(SPACED, EITHER_COMMA) + (comma ? commas : count(POINT_SPACED, POINT_GROUPED));
    boolean pointInDoubt = (comma || whole) && count(EITHER_POINT) > 0;
    if (whole) {
      unplain += count(EITHER_POINT);
    }
    if (!zeros && few(unplain, count(DIGITS, POINT, EITHER_POINT)) && (whole || !pointInDoubt)) {
      return null;
    }
    Set<NumberShape> unproven = EnumSet.noneOf(NumberShape.class);
    // Dropping the zeros of 1,000 could lose its thousands.
    if ((comma && zeros) || few(comma ? commas : count(POINT_GROUPED), count(EITHER_COMMA))) {
      unproven.add(EITHER_COMMA);
    }
    // Even if no value has it: a repair of a malformed row can bring one.
    if ((comma || whole) && few(comma ? count(COMMA_GROUPED) : 0, count(EITHER_POINT))) {
      unproven.add(EITHER_POINT);
    }
    return new NumberSpelling(field, comma ? ',' : '.', unproven, zeros);
  }

  private long count(NumberShape... shapes) {
    long sum = 0;
    for (NumberShape shape : shapes) {
      sum += counts[shape.ordinal()];
    }
    return sum;
  }
}
