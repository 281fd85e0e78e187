package dev.veracity.benchmarks.baseline;

/** A fault in one field, or in the whole row if the field is empty. */
public final class RowError {
  final String field;
  final Fault fault;

  RowError(String field, Fault fault) {
    this.field = field;
    this.fault = fault;
  }
}
