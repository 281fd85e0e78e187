package dev.veracity.core.suggest;

import javax.annotation.Nullable;

/** The right value for one failing value. */
final class Fix {
  final Remedy remedy;
  final String result;

  /** Gives the result, from a field that is named by {@link Column#name}. */
  @Nullable final String expression;

  Fix(Remedy remedy, String result, @Nullable String expression) {
    this.remedy = remedy;
    this.result = result;
    this.expression = expression;
  }
}
