package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.Range;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** Checks the four types of number, exactly. */
final class NumberRule implements Rule {
  private static final int USUAL_WHOLE_DIGITS = 38;
  private static final int ANY = Integer.MAX_VALUE;
  private static final BigDecimal MAX_FLOAT = BigDecimal.valueOf(Double.MAX_VALUE);

  private final FieldType type;
  private final int precision;
  private final int scale;
  private final int wholeDigits;
  private final Range<BigDecimal> range;
  private final Set<BigDecimal> values = new TreeSet<>();
  private final RecordError notNumber;
  private final RecordError notPlain;
  private final RecordError tooLarge;
  private final RecordError tooPrecise;
  private final RecordError tooManyPlaces;
  private final RecordError low;
  private final RecordError high;
  private final RecordError notListed;

  NumberRule(Field field) {
    type = field.type();
    precision = Objects.requireNonNullElse(field.precision(), ANY);
    scale = Objects.requireNonNullElse(field.scale(), ANY);
    wholeDigits = precision == ANY ? USUAL_WHOLE_DIGITS : precision - (scale == ANY ? 0 : scale);
    range = field.numberRange();
    field.values().forEach(value -> values.add(new BigDecimal(value)));
    String kind = type.isWhole() ? "a whole" : type == FieldType.DECIMAL ? "a decimal" : "a";
    notNumber = Rule.error(field, "TYPE", "must be " + kind + " number");
    notPlain =
        Rule.error(
            field,
            "TYPE",
            "must be "
                + kind
                + " number in plain spelling, such as "
                + (type.isWhole() ? "1234" : "1234.5")
                + ", with no comma or thousands separator; a repair takes only that");
    tooLarge =
        type == FieldType.DECIMAL
            ? Rule.error(
                field, "LENGTH", "must have at most " + wholeDigits + " digits before the point")
            : Rule.error(field, "TYPE", "is too large for the type " + type);
    tooPrecise = Rule.error(field, "LENGTH", "must have at most " + precision + " digits");
    tooManyPlaces = Rule.error(field, "LENGTH", "must have at most " + scale + " decimal places");
    low = Rule.error(field, "RANGE", "must be at least " + range.minText());
    high = Rule.error(field, "RANGE", "must be at most " + range.maxText());
    notListed = Rule.notListed(field);
  }

  @Nullable
  @Override
  public RecordError check(Object value) {
    return check(value, error -> false);
  }

  @Nullable
  @Override
  public RecordError check(Object value, Predicate<RecordError> waived) {
    // The number 12.0 is whole. The text "12.0" is not, to a target that parses it.
    boolean isText = value instanceof String;
    BigDecimal number =
        isText || value instanceof Number
            ? PlainNumber.read(Values.text(value).strip(), isText && type.isWhole())
            : null;
    if (number == null || (type.isWhole() && !fitsPlaces(number, 0))) {
      return isText && isSpelled(((String) value).strip()) ? notPlain : notNumber;
    }
    if (range.startsAfter(number) && !waived.test(low)) {
      return low;
    }
    if (range.endsBefore(number) && !waived.test(high)) {
      return high;
    }
    int digits = number.signum() == 0 ? 0 : Math.max(0, number.precision() - number.scale());
    if (!fitsType(number, digits) && !waived.test(tooLarge)) {
      return tooLarge;
    }
    if (!fitsPlaces(number, scale) && !waived.test(tooManyPlaces)) {
      return tooManyPlaces;
    }
    if (!fitsPlaces(number, precision - digits) && !waived.test(tooPrecise)) {
      return tooPrecise;
    }
    return values.isEmpty() || values.contains(number) ? null : notListed;
  }

  private static boolean isSpelled(String text) {
    NumberShape shape = NumberShape.of(text);
    return shape != NumberShape.NO_NUMBER
        && shape != NumberShape.DIGITS
        && shape != NumberShape.POINT;
  }

  private boolean fitsType(BigDecimal number, int digits) {
    switch (type) {
      case INTEGER:
        return digits <= 9 || number.toBigInteger().bitLength() < Integer.SIZE;
      case BIG_INTEGER:
        return digits <= 18 || number.toBigInteger().bitLength() < Long.SIZE;
      case FLOAT:
        return number.abs().compareTo(MAX_FLOAT) <= 0;
      default:
        return digits <= wholeDigits;
    }
  }

  /** Zeros at the end are no loss, so they don't count. */
  private static boolean fitsPlaces(BigDecimal number, int places) {
    return number.scale() <= places || number.stripTrailingZeros().scale() <= places;
  }
}
