package dev.veracity.core.suggest;

import java.util.Objects;
import javax.annotation.Nullable;

/** What a rule is called. The fixes of a field that have equal remedies make one rule. */
final class Remedy {
  final Kind kind;
  final String title;
  @Nullable final String warning;

  Remedy(Kind kind, String title) {
    this(kind, title, null);
  }

  /** A warning says how the rule could change the meaning of a value. */
  Remedy(Kind kind, String title, @Nullable String warning) {
    this.kind = kind;
    this.title = title;
    this.warning = warning;
  }

  /** A fix that writes this value as it is. An empty one clears the field. */
  Fix to(String result) {
    return new Fix(this, result, null);
  }

  /** A fix that computes the value, so that one step can serve many values. */
  Fix to(String result, String expression) {
    return new Fix(this, result, expression);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Remedy
        && title.equals(((Remedy) other).title)
        && Objects.equals(warning, ((Remedy) other).warning);
  }

  @Override
  public int hashCode() {
    return title.hashCode();
  }
}
