package dev.veracity.core.error;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** The known word that a misspelt one was most likely meant to be. */
public final class Nearest {
  private static final int MAX_COMPARED = 80;

  private final String word;
  private final int edits;

  public Nearest(String written, Collection<String> known) {
    String typed = written.substring(0, Math.min(MAX_COMPARED, written.length()));
    this.word = Collections.min(known, Comparator.comparingInt(each -> edits(typed, each)));
    this.edits = edits(typed, word);
  }

  /** Whether it is near enough to be worth offering beside a list of all the words. */
  public boolean isClose() {
    return edits <= Math.max(2, word.length() / 2);
  }

  public String hint() {
    return "Did you mean " + word + "?";
  }

  private static int edits(String one, String other) {
    String from = one.toLowerCase(Locale.ROOT);
    String to = other.toLowerCase(Locale.ROOT);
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
