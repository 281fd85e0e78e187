package dev.veracity.core.record;

/** What a record holds: one message or row, or a whole cancelled file. */
public enum InputType {
  UDR,
  BATCH
}
