package dev.veracity.core.message;

import java.util.List;
import java.util.Objects;
import javax.annotation.Nullable;

/** How a line is split into cells: at a delimiter outside quotes, or by fixed widths. */
public final class Dialect {
  /** A line end is never taken for a quote, so it stands for having none. */
  public static final char NO_QUOTE = '\n';

  private final char delimiter;
  private final char quote;
  private final boolean spaced;
  private final List<Integer> widths;

  /** With widths, the delimiter serves only to write a row whose fields have changed. */
  public Dialect(char delimiter, char quote, boolean spaced, List<Integer> widths) {
    this.delimiter = delimiter;
    this.quote = quote;
    this.spaced = spaced;
    this.widths = List.copyOf(widths);
  }

  public static Dialect csv(char delimiter) {
    return new Dialect(delimiter, '"', false, List.of());
  }

  public char delimiter() {
    return delimiter;
  }

  public char quote() {
    return quote;
  }

  /** Whether the spaces after a delimiter belong to it. */
  public boolean isSpaced() {
    return spaced;
  }

  /** In code points. Delimited text has none. */
  public List<Integer> widths() {
    return widths;
  }

  /** Whether {@link CsvLine} writes it. The others can't hold every value. */
  boolean isCsv() {
    return quote == '"' && !spaced && widths.isEmpty();
  }

  /** A line's cells by the widths, less their padding, or null if text is left over. */
  @Nullable
  String[] cut(String line) {
    String[] cells = new String[widths.size()];
    int end = 0;
    for (int i = 0; i < cells.length; i++) {
      int start = end;
      for (int left = widths.get(i); left > 0 && end < line.length(); left--) {
        end += Character.charCount(line.codePointAt(end));
      }
      cells[i] = line.substring(start, end).strip();
    }
    return line.substring(end).isBlank() ? cells : null;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Dialect)) {
      return false;
    }
    Dialect that = (Dialect) other;
    return delimiter == that.delimiter
        && quote == that.quote
        && spaced == that.spaced
        && widths.equals(that.widths);
  }

  @Override
  public int hashCode() {
    return Objects.hash(delimiter, quote, spaced, widths);
  }
}
