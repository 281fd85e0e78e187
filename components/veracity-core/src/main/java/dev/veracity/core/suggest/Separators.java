package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Puts the letters and digits of a code, such as a phone number, into the layout of valid ones. */
final class Separators implements Method {
  private static final Remedy REMEDY =
      new Remedy(Kind.SPELLING, "Write the separators as valid values do");
  private static final Pattern CODE =
      Pattern.compile("\\(?[A-Za-z0-9]+(?:(?:[-./ ]|\\) ?| \\()[A-Za-z0-9]+)*");
  private static final Pattern DECIMAL = Pattern.compile("\\d+\\.\\d+");
  private static final int SHORTEST = 5;
  private static final int MOST_LAYOUTS = 20;
  private static final char SLOT = '9';

  private final Column column;
  private final Set<String> layouts;

  Separators(Column column) {
    this.column = column;
    this.layouts =
        column.known().stream()
            .filter(CODE.asMatchPredicate())
            .map(Separators::layout)
            .distinct()
            .limit(MOST_LAYOUTS)
            .collect(toSet());
  }

  private static String layout(String code) {
    return code.replaceAll("[A-Za-z0-9]", String.valueOf(SLOT));
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    if (!column.isText() || !CODE.matcher(text).matches() || DECIMAL.matcher(text).matches()) {
      return null;
    }
    String bare = Texts.lettersAndDigits(text);
    String digits = Texts.digits(text);
    DateForm date = DateForm.read(text);
    if (bare.length() < SHORTEST
        || digits.length() * 3 < bare.length()
        || (date != null && bare.length() <= 8)
        || !hasFixedLength(bare)) {
      return null;
    }
    String groups = groups(layout(text));
    String result =
        column.only(
            Stream.concat(
                Stream.of(bare),
                layouts.stream()
                    .filter(layout -> Texts.digits(layout).length() == bare.length())
                    .filter(layout -> bare.equals(text) || groups(layout).equals(groups))
                    .map(layout -> fill(layout, bare))));
    if (result == null) {
      return null;
    }
    return result.equals(bare)
        ? REMEDY.to(result, "regexReplace(" + column.name() + ", \"[^A-Za-z0-9]\", \"\")")
        : REMEDY.to(result);
  }

  /** Where any number of digits passes, "12-15" is more likely a range than 1215. */
  private boolean hasFixedLength(String bare) {
    return !column.accepts(bare + "0")
        || !column.accepts(bare.substring(1))
        || (bare.length() >= 9 && !column.accepts(bare.repeat(3)));
  }

  private static String groups(String layout) {
    return layout.replaceAll("[^9]+", " ").strip();
  }

  private static String fill(String layout, String bare) {
    char[] filled = layout.toCharArray();
    int next = 0;
    for (int i = 0; i < filled.length; i++) {
      filled[i] = filled[i] == SLOT ? bare.charAt(next++) : filled[i];
    }
    return new String(filled);
  }
}
