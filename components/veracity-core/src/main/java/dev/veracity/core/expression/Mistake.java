package dev.veracity.core.expression;

import dev.veracity.core.error.UsageException;

/** A fault in an expression's text. */
final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN_AROUND = 60;

  private final int position;

  Mistake(int position, String problem) {
    super(problem, null, false, false);
    this.position = position;
  }

  /** The problem, then the text with a caret under the place. */
  UsageException in(String text) {
    int from = Math.max(0, position - SHOWN_AROUND);
    int to = Math.min(text.length(), position + SHOWN_AROUND);
    String before = (from > 0 ? "…" : "") + text.substring(from, position);
    String after = text.substring(position, to) + (to < text.length() ? "…" : "");
    return new UsageException(
        "Wrong expression at position "
            + (text.codePointCount(0, position) + 1)
            + ": "
            + getMessage()
            + "\n  "
            + Unknown.printable(before + after)
            + "\n  "
            + " ".repeat(before.codePointCount(0, before.length()))
            + "^");
  }
}
