package dev.veracity.core.message;

/** Writes cells as a line that {@link CsvScanner} reads back. */
public final class CsvLine {
  private CsvLine() {}

  /** Appends the line with no line end, and with quotes only where they are needed or asked for. */
  public static void append(StringBuilder line, String[] cells, char delimiter, boolean quoteAll) {
    for (int i = 0; i < cells.length; i++) {
      if (i > 0) {
        line.append(delimiter);
      }
      String cell = cells[i];
      // One pair of quotes tells a row of blank cells from a blank line.
      if (quoteAll || needsQuotes(cell, delimiter) || (i == 0 && allBlank(cells))) {
        line.append('"').append(cell.replace("\"", "\"\"")).append('"');
      } else {
        line.append(cell);
      }
    }
  }

  private static boolean needsQuotes(String cell, char delimiter) {
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if (c == delimiter || (c <= '"' && (c == '"' || c == '\n' || c == '\r'))) {
        return true;
      }
    }
    return false;
  }

  private static boolean allBlank(String[] cells) {
    for (String cell : cells) {
      if (!cell.isBlank()) {
        return false;
      }
    }
    return true;
  }
}
