package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import java.util.EnumSet;
import java.util.Set;
import javax.annotation.Nullable;

/** Numbers with one decimal mark, and any other separator between their thousands. */
final class NumberSpelling implements Spelling {
  private static final String CODE = "number";
  private static final String ZEROS = "0";

  private final char mark;
  private final Set<NumberShape> unproven;
  private final boolean dropsZeros;
  private final RecordError otherMark;
  private final RecordError ambiguous;

  /** With {@code dropsZeros}, {@code 12.0} is the whole number 12. */
  NumberSpelling(Field field, char mark, Set<NumberShape> unproven, boolean dropsZeros) {
    this.dropsZeros = dropsZeros;
    this.mark = mark;
    this.unproven = unproven;
    String name = mark == ',' ? "comma" : "point";
    String repair =
        "repair it with a plain number, such as " + (field.type().isWhole() ? "1234" : "1234.5");
    this.otherMark =
        Rule.error(
            field,
            "TYPE",
            "doesn't fit its column, which has a decimal "
                + name
                + (field.decimalMark() == null ? " in most values; " : " by decimalMark; ")
                + repair);
    this.ambiguous =
        Rule.error(
            field,
            "TYPE",
            "has a mark that could be for decimals or thousands, "
                + (mark == ','
                    ? "in a column with decimal commas"
                    : "and its column doesn't prove which")
                + "; set the field's decimalMark, or "
                + repair);
  }

  /** The spelling with this code, unless the field declares its own. Null for a date's code. */
  @Nullable
  static Spelling of(Field field, String code) {
    Character declared = field.decimalMark();
    if (!code.startsWith(CODE)) {
      return null;
    }
    boolean dropsZeros = code.endsWith(ZEROS) && field.type().isWhole();
    if (declared != null) {
      return new NumberSpelling(field, declared, Set.of(), dropsZeros);
    }
    Set<NumberShape> unproven = EnumSet.noneOf(NumberShape.class);
    if (code.contains("?.")) {
      unproven.add(NumberShape.EITHER_POINT);
    }
    if (code.contains("?,")) {
      unproven.add(NumberShape.EITHER_COMMA);
    }
    return new NumberSpelling(field, code.charAt(CODE.length()), unproven, dropsZeros);
  }

  boolean hasDecimalComma() {
    return mark == ',';
  }

  @Override
  public String code() {
    return CODE
        + mark
        + (unproven.contains(NumberShape.EITHER_POINT) ? "?." : "")
        + (unproven.contains(NumberShape.EITHER_COMMA) ? "?," : "")
        + (dropsZeros ? ZEROS : "");
  }

  @Override
  public String plain(String value) {
    NumberShape shape = NumberShape.of(value);
    if (shape == NumberShape.NO_NUMBER || shape == NumberShape.DIGITS || error(shape) != null) {
      return value;
    }
    StringBuilder plain = new StringBuilder(value.length());
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == mark || !NumberShape.isSeparator(c)) {
        plain.append(c == mark ? '.' : c);
      }
    }
    String text = plain.toString();
    int point = dropsZeros ? NumberShape.zeroFractionAt(text, '.') : -1;
    return point < 0 ? text : text.substring(0, point);
  }

  @Nullable
  @Override
  public RecordError error(String value) {
    return error(NumberShape.of(value));
  }

  @Nullable
  private RecordError error(NumberShape shape) {
    return shape.contradicts(mark) ? otherMark : unproven.contains(shape) ? ambiguous : null;
  }
}
