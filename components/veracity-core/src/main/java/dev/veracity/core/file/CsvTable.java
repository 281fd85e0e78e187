package dev.veracity.core.file;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvScanner;
import dev.veracity.core.message.Dialect;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Reads delimited or fixed-width text as rows. */
final class CsvTable {
  private CsvTable() {}

  static void read(
      Reader text, HeaderFinder.Candidate start, Layout layout, ObjLongConsumer<Body> rows)
      throws IOException {
    Dialect dialect = layout.settings().dialect(start.delimiter, start.spaced);
    CsvScanner scanner = new CsvScanner(text, dialect);
    List<String> cells = List.of();
    int width = 0;
    while (width == 0) {
      if (!scanner.next()) {
        return;
      }
      if (scanner.line() >= start.line) {
        cells = firstCells(scanner, layout);
        width = widthOf(cells);
      }
    }
    List<String> first = cells.subList(0, width);
    Columns columns = new Columns(layout.columns(first, scanner.line()), dialect);
    if (!layout.isHeader(first)) {
      rows.accept(scanner.row(columns), scanner.line());
    }
    int padding = layout.isByPlace() ? 0 : cells.size() - width;
    while (scanner.next()) {
      scanner.dropPadding(width, padding);
      rows.accept(scanner.row(columns), scanner.line());
    }
  }

  /** The number of cells up to the last that isn't blank. */
  static int widthOf(List<String> cells) {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }

  private static List<String> firstCells(CsvScanner scanner, Layout layout)
      throws UnreadableTextException {
    String[] cells = scanner.cells();
    if (layout.isByPlace()) {
      return cells == null ? HeaderFinder.IN_DOUBT : Arrays.asList(cells);
    }
    if (cells == null) {
      throw new UnreadableTextException(
          scanner.line(), "the header has text after a closing quote. Correct its quotes.");
    }
    if (String.join("", cells).chars().anyMatch(c -> c < '\t')) {
      throw new UnreadableTextException(
          scanner.line(), "this is binary data, not a table. " + Signature.FIX);
    }
    return Arrays.asList(cells);
  }
}
