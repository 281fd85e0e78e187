package dev.veracity.core.staging;

import java.util.Locale;

/** What a deployed row is to its target. */
public enum RowChange {
  NEW,
  CHANGED,
  /** The row is sent as the target has it. */
  DELETED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
