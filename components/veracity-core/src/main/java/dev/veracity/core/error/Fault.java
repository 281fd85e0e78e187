package dev.veracity.core.error;

/** What is to blame for a failed delivery. */
public enum Fault {
  /** The record: it would fail again as it is, and others would not. */
  DATA,
  /** The target, which has said that it takes nothing for now. */
  CLOSED,
  /** Something that passes by itself, such as a refused connection or a timeout. */
  OUTAGE,
  /** Something that a person must correct, such as a password or a table's name. */
  SETTINGS,
  /** The failure does not say. */
  UNKNOWN;

  /** Whether it points away from the record. */
  public boolean sparesRecord() {
    return this != DATA && this != UNKNOWN;
  }
}
