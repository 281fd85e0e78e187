package dev.veracity.core.suggest;

import java.util.Set;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Clears the words that people and programs write where there is no value. */
final class NoValue implements Method {
  private static final Set<String> WORDS =
      Set.of(
          ("na null nan nat none nil empty blank missing unknown undefined unspecified unavailable"
                  + " notavailable notapplicable notknown notspecified notprovided notgiven notset"
                  + " notreported nodata novalue tbd tba")
              .split(" "));
  private static final Pattern SIGNS = Pattern.compile("[-–—_?.]+|\\\\N");
  private static final Pattern PERHAPS_ZERO = Pattern.compile("(?i)none|nil|[-–—]");

  private static final Remedy CLEAR = new Remedy(Kind.NO_VALUE, "Clear words for no value");
  private static final Remedy CLEAR_OR_ZERO =
      new Remedy(Kind.NO_VALUE, "Clear signs for nothing", "These may stand for 0.");

  private final Column column;

  NoValue(Column column) {
    this.column = column;
  }

  static boolean isMeantBy(String text) {
    return WORDS.contains(Texts.lower(Texts.lettersAndDigits(text)))
        || SIGNS.matcher(text).matches();
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    if (!column.field.allowEmpty() || !isMeantBy(value.trimmed())) {
      return null;
    }
    boolean perhapsZero = column.isNumber() && PERHAPS_ZERO.matcher(value.trimmed()).matches();
    return (perhapsZero ? CLEAR_OR_ZERO : CLEAR).to("");
  }
}
