package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import java.util.Set;
import javax.annotation.Nullable;

/** Numbers with one decimal mark, and any other separator between their thousands. */
final class NumberSpelling implements Spelling {
  private final char mark;
  private final Set<NumberShape> unproven;
  private final RecordError otherMark;
  private final RecordError ambiguous;

  NumberSpelling(Field field, char mark, Set<NumberShape> unproven) {
    this.mark = mark;
    this.unproven = unproven;
    String source = field.decimalMark() == null ? "most of its column has" : "decimalMark says";
    String name = mark == ',' ? "comma" : "point";
    this.otherMark =
        Rule.error(field, "TYPE", "must be a number with a decimal " + name + ", as " + source);
    this.ambiguous =
        Rule.error(
            field,
            "TYPE",
            "has a mark that could be for decimals or thousands; set the field's decimalMark");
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
    return plain.toString();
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
