package dev.veracity.benchmarks.baseline;

/** What can be wrong with a value. The names are the profile's error codes. */
enum Fault {
  EMPTY("must have a value"),
  TYPE("has the wrong type"),
  LENGTH("is too long"),
  PATTERN("has the wrong form"),
  RANGE("is out of range"),
  VALUE("is not in the list"),
  MALFORMED("doesn't fit the header");

  final String message;

  Fault(String message) {
    this.message = message;
  }
}
