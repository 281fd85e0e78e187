package dev.veracity.core.expression;

import dev.veracity.core.error.UsageException;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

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

  /** A sentence that offers the known word that takes the fewest edits. */
  static String nearest(String word, Collection<String> known) {
    String typed = Unknown.shorten(word).toLowerCase(Locale.ROOT);
    Comparator<String> byEdits =
        Comparator.comparingInt(k -> edits(typed, k.toLowerCase(Locale.ROOT)));
    return "Did you mean " + Collections.min(known, byEdits) + "?";
  }

  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
