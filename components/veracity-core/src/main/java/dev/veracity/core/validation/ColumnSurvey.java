package dev.veracity.core.validation;

import javax.annotation.Nullable;

/** Counts what the values of one column prove about its spelling. */
interface ColumnSurvey {

  /** Takes a value with no spaces around it. */
  void observe(String value);

  /** Null if the column is plain. */
  @Nullable
  Spelling result();

  /** Whether these could be stray faults among the others (one in fifty), and so prove nothing. */
  static boolean few(long these, long others) {
    return these * 50 <= others;
  }
}
