package dev.veracity.core.error;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a mistyped one was meant to be. */
public final class Nearest {
  private static final int MOST_EDITS = 2;

  private Nearest() {}

  /** The nearest name within two edits, or fewer for a short word. Case doesn't count. */
  public static Optional<String> to(String word, Collection<String> known) {
    int allowed = word.length() < 3 ? 0 : word.length() < 6 ? 1 : MOST_EDITS;
    return known.stream()
        .filter(name -> Math.abs(name.length() - word.length()) <= allowed)
        .filter(name -> edits(word, name) <= allowed)
        .min(Comparator.comparingInt(name -> edits(word, name)));
  }

  /** A question that offers that name, with a space before it, or else nothing. */
  public static String hint(String word, Collection<String> known) {
    return to(word, known).map(name -> " Did you mean " + name + "?").orElse("");
  }

  /** Swapping two neighbours is one edit, and case doesn't count. */
  public static int edits(String one, String other) {
    String from = one.toLowerCase(Locale.ROOT);
    String to = other.toLowerCase(Locale.ROOT);
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replaced = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
