package dev.veracity.core.validation;

import com.google.re2j.Pattern;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** Checks text as it was written, with its spaces. */
final class TextRule implements Rule {

  private final int length;
  @Nullable private final Predicate<String> pattern;
  private final Set<String> values;
  private final RecordError notText;
  private final RecordError tooLong;
  private final RecordError noMatch;
  private final RecordError notListed;

  TextRule(Field field) {
    int usual =
        field.type() == FieldType.SHORT_TEXT ? FieldType.SHORT_TEXT_LENGTH : Integer.MAX_VALUE;
    length = Objects.requireNonNullElse(field.length(), usual);
    Pattern declared = field.pattern();
    pattern = declared == null ? null : PatternAutomaton.matcher(declared);
    values = new HashSet<>(field.values());
    notText = Rule.error(field, "TYPE", "must be text");
    tooLong = Rule.error(field, "LENGTH", "must have at most " + length + " characters");
    noMatch = Rule.error(field, "PATTERN", "must match " + declared);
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
    if (!(value instanceof String)
        && (value instanceof Map || value instanceof Collection || value instanceof byte[])) {
      return notText;
    }
    String text = Values.text(value);
    if (text.length() > length
        && text.codePointCount(0, text.length()) > length
        && !waived.test(tooLong)) {
      return tooLong;
    }
    if (pattern != null && !pattern.test(text) && !waived.test(noMatch)) {
      return noMatch;
    }
    return values.isEmpty() || values.contains(text) ? null : notListed;
  }
}
