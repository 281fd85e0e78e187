package dev.veracity.core.expression;

/** A stretch of an expression's text. */
final class Span {
  final int start;
  final String text;

  Span(int start, String text) {
    this.start = start;
    this.text = text;
  }

  int end() {
    return start + text.length();
  }
}
