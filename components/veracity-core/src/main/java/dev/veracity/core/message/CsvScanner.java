package dev.veracity.core.message;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.BitSet;
import javax.annotation.Nullable;

/**
 * Finds where each row of delimited text starts and ends. That gives what a CSV parser does not: a
 * row's exact text and line, whatever the line ends, and notice of a quote that is never closed.
 */
public final class CsvScanner {
  public static final int MAX_CELL_CHARS = 4_000_000;
  public static final int MAX_ROW_CHARS = 8_000_000;
  public static final int MAX_COLUMNS = 16_384;

  private static final int NEEDS_MORE = -1;
  private static final int NO_DELIMITER = -1;

  private final Reader source;
  private final Dialect dialect;
  private final int delimiter;
  private final char quote;
  private final boolean fixed;
  private char[] buffer;
  private int filled;
  private boolean exhausted;
  private int nextStart;
  private long nextLine = 1;

  // The current row.
  private int start;
  private long line;
  private int[] cellEnds = new int[16];
  private int count;
  private final BitSet quotedCells = new BitSet();
  private int innerBreaks;
  private boolean hasQuotes;
  private boolean textAfterQuote;
  private long doubtfulQuoteLine;

  public CsvScanner(Reader source, Dialect dialect) {
    this(source, new char[1 << 16], dialect);
  }

  public CsvScanner(String text, Dialect dialect) {
    this(Reader.nullReader(), text.toCharArray(), dialect);
    this.filled = buffer.length;
    this.exhausted = true;
  }

  private CsvScanner(Reader source, char[] buffer, Dialect dialect) {
    this.source = source;
    this.buffer = buffer;
    this.dialect = dialect;
    this.fixed = !dialect.widths().isEmpty();
    // A line of fixed widths is scanned as one cell.
    this.delimiter = fixed ? NO_DELIMITER : dialect.delimiter();
    this.quote = fixed ? Dialect.NO_QUOTE : dialect.quote();
  }

  /**
   * Moves to the next row, passing over lines of nothing but spaces and delimiters.
   *
   * @throws UnreadableTextException for an unclosed quote, or past a limit
   */
  public boolean next() throws IOException {
    while (nextStart < filled || !exhausted) {
      start = nextStart;
      line = nextLine;
      int end = scanRow();
      if ((end == NEEDS_MORE ? filled - 2 : end) - start > MAX_ROW_CHARS) {
        throw pastLimit("the row has more than " + MAX_ROW_CHARS + " characters");
      }
      if (end == NEEDS_MORE) {
        refill();
        continue;
      }
      boolean crLf = end + 1 < filled && buffer[end] == '\r' && buffer[end + 1] == '\n';
      nextStart = end + (crLf ? 2 : 1);
      nextLine = line + innerBreaks + 1;
      if (!isBlank()) {
        return true;
      }
    }
    return false;
  }

  /** The line on which the row starts, from 1. */
  public long line() {
    return line;
  }

  /** The row's cells, or null if text follows a closing quote or the last of the widths. */
  @Nullable
  public String[] cells() {
    if (fixed) {
      return dialect.cut(text());
    }
    if (textAfterQuote) {
      return null;
    }
    String[] cells = new String[count];
    boolean spaced = dialect.isSpaced();
    for (int i = 0, from = start; i < count; from = cellEnds[i++] + 1) {
      while (spaced && i > 0 && from < cellEnds[i] && buffer[from] == ' ') {
        from++;
      }
      String cell = from == cellEnds[i] ? "" : new String(buffer, from, cellEnds[i] - from);
      cells[i] = hasQuotes && quotedCells.get(i) ? unquote(cell) : cell;
    }
    return cells;
  }

  /** Whether the row has delimiters, and a space after each. */
  public boolean isSpaced() {
    for (int i = 1; i < count; i++) {
      int from = cellEnds[i - 1] + 1;
      if (from == cellEnds[i] || buffer[from] != ' ') {
        return false;
      }
    }
    return count > 1;
  }

  /** The row under this header: malformed unless it has one cell for each column. */
  public Row row(Columns columns) {
    String[] cells = fixed || count == columns.names().size() ? cells() : null;
    return cells == null
        ? Row.malformed(columns, text())
        : Row.of(columns, cells, hasQuotes || !dialect.isCsv() ? text() : null);
  }

  /** Takes up to {@code padding} empty cells off the row's end, leaving {@code width} or more. */
  public void dropPadding(int width, int padding) {
    for (int least = Math.max(width, count - padding); count > least; count--) {
      int from = cellEnds[count - 2] + 1;
      int length = cellEnds[count - 1] - from;
      if (length != 0 && (length != 2 || buffer[from] != quote)) {
        return;
      }
    }
  }

  private String text() {
    return new String(buffer, start, cellEnds[count - 1] - start);
  }

  private String unquote(String cell) {
    String inner = cell.substring(cell.indexOf(quote) + 1, cell.lastIndexOf(quote));
    String one = String.valueOf(quote);
    return inner.indexOf(quote) < 0 ? inner : inner.replace(one + one, one);
  }

  private boolean isBlank() {
    for (int i = start; i < cellEnds[count - 1]; i++) {
      if (buffer[i] != delimiter && !Character.isWhitespace(buffer[i])) {
        return false;
      }
    }
    return true;
  }

  /** Where the row that begins at {@code start} ends. */
  private int scanRow() throws UnreadableTextException {
    count = 0;
    innerBreaks = 0;
    if (hasQuotes) {
      quotedCells.clear();
    }
    hasQuotes = false;
    textAfterQuote = false;
    doubtfulQuoteLine = 0;
    char[] text = buffer;
    char highest = (char) Math.max(quote, '\r');
    int cell = start;
    for (int i = start; i < filled; i++) {
      char c = text[i];
      if (c == delimiter) {
        endCell(cell, i);
        cell = i + 1;
      } else if (c > highest) {
        continue;
      } else if (c == '\n' || c == '\r') {
        endCell(cell, i);
        // A line feed may yet follow.
        return i + 1 == filled && !exhausted ? NEEDS_MORE : i;
      } else if (c == quote) {
        hasQuotes = true;
        if (onlySpaces(cell, i)) {
          i = scanQuoted(i, i > cell);
          if (i == NEEDS_MORE) {
            return NEEDS_MORE;
          }
        } else if (doubtfulQuoteLine > 0) {
          throw unclosed(doubtfulQuoteLine);
        }
      }
    }
    endCell(cell, filled);
    return exhausted ? filled : NEEDS_MORE;
  }

  private boolean onlySpaces(int from, int end) {
    int i = end;
    while (i > from && buffer[i - 1] == ' ') {
      i--;
    }
    return i == from;
  }

  /** Where the quote that closes this one is. */
  private int scanQuoted(int open, boolean afterSpaces) throws UnreadableTextException {
    long openLine = line + innerBreaks;
    int close = open + 1;
    for (; close < filled; close++) {
      char c = buffer[close];
      if (c == quote) {
        if (close + 1 == filled || buffer[close + 1] != quote) {
          break;
        }
        close++;
      } else if (c == '\r' || (c == '\n' && buffer[close - 1] != '\r')) {
        innerBreaks++;
      }
    }
    boolean spansLines = line + innerBreaks > openLine;
    if (close == filled && (exhausted || (spansLines && close - open > MAX_CELL_CHARS))) {
      throw unclosed(openLine);
    }
    int after = close + 1;
    while (after < filled && buffer[after] == ' ' && delimiter != ' ') {
      after++;
    }
    quotedCells.set(count);
    if (after >= filled) {
      return exhausted ? close : NEEDS_MORE;
    }
    if (!isBoundary(buffer[after])) {
      if (spansLines) {
        throw unclosed(openLine);
      }
      // After a space it is a quotation at the start of plain text, as in: 1, "Big" Jim
      quotedCells.clear(count);
      textAfterQuote |= !afterSpaces;
    } else if (spansLines && isBoundary(buffer[close - 1])) {
      // It could as well open a cell of a later row. A quote left over in this row will tell.
      doubtfulQuoteLine = openLine;
    }
    return close;
  }

  private boolean isBoundary(char c) {
    return c == delimiter || c == '\n' || c == '\r';
  }

  private void endCell(int from, int end) throws UnreadableTextException {
    if (end - from > MAX_CELL_CHARS) {
      throw pastLimit("a cell has more than " + MAX_CELL_CHARS + " characters");
    }
    if (count == cellEnds.length) {
      if (count >= MAX_COLUMNS) {
        throw pastLimit("the row has more than " + MAX_COLUMNS + " columns");
      }
      cellEnds = Arrays.copyOf(cellEnds, count * 2);
    }
    cellEnds[count++] = end;
  }

  /** Keeps the unfinished row and at least doubles it, so that scanning it again stays cheap. */
  private void refill() throws IOException {
    int kept = filled - start;
    char[] target = kept * 2 > buffer.length ? new char[buffer.length * 2] : buffer;
    System.arraycopy(buffer, start, target, 0, kept);
    buffer = target;
    filled = kept;
    nextStart = 0;
    do {
      int read = source.read(buffer, filled, buffer.length - filled);
      exhausted = read < 0;
      filled += Math.max(read, 0);
    } while (!exhausted && filled < kept * 2);
  }

  private static UnreadableTextException unclosed(long line) {
    return new UnreadableTextException(
        line, "a quote opens a cell and is never closed. Close it, or remove it.");
  }

  private UnreadableTextException pastLimit(String cause) {
    return new UnreadableTextException(
        line, cause + ", which is the limit. Check its quotes and line ends, or shorten it.");
  }
}
