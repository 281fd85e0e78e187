package dev.veracity.benchmarks;

import java.util.Locale;

/** A way to do the work: two with Veracity, and two with stock Camel. */
enum Contender {
  CLI,
  TEMPLATE,
  TUNED,
  DEAD_LETTER;

  boolean isBaseline() {
    return this == TUNED || this == DEAD_LETTER;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
