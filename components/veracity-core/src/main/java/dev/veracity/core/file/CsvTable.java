package dev.veracity.core.file;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvScanner;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;

/** Reads delimited text as rows under its header. */
final class CsvTable {
  private CsvTable() {}

  static void read(
      Reader text, HeaderFinder.Candidate header, Layout layout, ObjLongConsumer<Body> rows)
      throws IOException {
    CsvScanner scanner = new CsvScanner(text, header.delimiter);
    List<String> cells = List.of();
    int width = 0;
    while (width == 0) {
      if (!scanner.next()) {
        return;
      }
      if (scanner.line() >= header.line) {
        cells = headerCells(scanner);
        width = widthOf(cells);
      }
    }
    List<String> names = names(cells.subList(0, width), layout, scanner.line());
    Columns columns = new Columns(names, header.delimiter);
    int padding = cells.size() - width;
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

  private static List<String> headerCells(CsvScanner scanner) throws UnreadableTextException {
    String[] cells = scanner.cells();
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

  private static List<String> names(List<String> cells, Layout layout, long line)
      throws UnreadableTextException {
    Set<String> names = new LinkedHashSet<>();
    for (String cell : cells) {
      String name = cell.isBlank() ? "column_" + (names.size() + 1) : layout.spelling(cell);
      if (!names.add(name)) {
        throw new UnreadableTextException(
            line, "the column " + Names.quote(name) + " is repeated. Rename one, or remove it.");
      }
    }
    List<String> missing = layout.missingFrom(names);
    if (!missing.isEmpty()) {
      throw new UnreadableTextException(
          line,
          "the header lacks "
              + Names.quote(missing)
              + ", which the profile requires. Add what is missing, or correct its name.");
    }
    return new ArrayList<>(names);
  }
}
