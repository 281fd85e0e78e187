package dev.veracity.core.file;

import static dev.veracity.core.message.CsvScanner.MAX_COLUMNS;
import static dev.veracity.core.message.CsvScanner.MAX_ROW_CHARS;

import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javax.annotation.Nullable;

/** Streams the rows of a sheet as values: texts, numbers, dates and times. */
final class SheetScanner {
  private static final int MAX_DIGITS = 400;

  /** A row that isn't blank, up to its last value. An empty cell is an empty text. */
  static final class SheetRow {
    final long line;
    final List<Object> values;

    SheetRow(long line, List<Object> values) {
      this.line = line;
      this.values = values;
    }
  }

  private final Xml xml;
  private final SharedStrings strings;
  private final List<CellFormat> formats;
  private final boolean from1904;
  private final IntConsumer expanded;
  private long line;
  private int rowChars;
  private boolean ended;

  /**
   * {@code expanded} is told each row's size, which shared texts can make far more than its XML.
   */
  SheetScanner(
      Xml xml,
      SharedStrings strings,
      List<CellFormat> formats,
      boolean from1904,
      IntConsumer expanded) {
    this.xml = xml;
    this.strings = strings;
    this.formats = formats;
    this.from1904 = from1904;
    this.expanded = expanded;
  }

  @Nullable
  SheetRow next() throws IOException {
    try {
      while (!ended && xml.nextIn(0)) {
        List<Object> values = xml.is("row") ? values() : List.of();
        if (!values.isEmpty()) {
          return new SheetRow(line, values);
        }
      }
      ended = true;
      return null;
    } catch (NumberFormatException | DateTimeParseException unreadable) {
      throw WorkbookFault.damaged();
    }
  }

  /** The size of the row last given. */
  int rowChars() {
    return rowChars;
  }

  private List<Object> values() throws IOException {
    String number = xml.attribute("r");
    line = number.isEmpty() ? line + 1 : Long.parseLong(number);
    rowChars = 0;
    List<Object> values = new ArrayList<>();
    int width = 0;
    for (int row = xml.depth(), column = -1; xml.nextIn(row); ) {
      if (!xml.is("c")) {
        continue;
      }
      column = columnAfter(column);
      Object value = value(column);
      if (!value.equals("")) {
        while (values.size() <= column) {
          values.add("");
        }
        values.set(column, value);
        boolean isText = value instanceof String;
        width = isText && ((String) value).isBlank() ? width : Math.max(width, column + 1);
        rowChars += isText ? ((String) value).length() : 1;
      }
      if (rowChars > MAX_ROW_CHARS) {
        throw WorkbookFault.pastLimit(
            "row " + line + " has more than " + MAX_ROW_CHARS + " characters");
      }
    }
    expanded.accept(rowChars + values.size());
    return values.subList(0, width);
  }

  /** From an address such as AB7, which a cell that follows its neighbour need not have. */
  private int columnAfter(int previous) throws WorkbookFault {
    String address = xml.attribute("r");
    int column = 0;
    for (int i = 0; i < Math.min(address.length(), 4) && address.charAt(i) >= 'A'; i++) {
      column = column * 26 + Character.toUpperCase(address.charAt(i)) - 'A' + 1;
    }
    column = column == 0 ? previous + 1 : column - 1;
    if (column >= MAX_COLUMNS) {
      throw WorkbookFault.pastLimit("row " + line + " has more than " + MAX_COLUMNS + " columns");
    }
    return column;
  }

  private Object value(int column) throws IOException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String stored = null;
    boolean formula = false;
    for (int cell = xml.depth(); xml.nextIn(cell); ) {
      formula |= xml.is("f");
      stored = xml.is("v") ? xml.text() : xml.is("is") ? xml.runs() : stored;
    }
    if (stored != null && (type.equals("str") || type.equals("inlineStr") || type.equals("e"))) {
      return stored;
    }
    if (stored != null && !stored.isBlank()) {
      return typed(stored.strip(), type, style);
    }
    if (formula) {
      throw new UnreadableTextException(
          line,
          "the formula in column "
              + (column + 1)
              + " has no saved result. Open the workbook in a spreadsheet, and save it again.");
    }
    return "";
  }

  private Object typed(String stored, String type, String style) throws WorkbookFault {
    switch (type) {
      case "s":
        return strings.get(Integer.parseInt(stored));
      case "b":
        return stored.equals("1") || stored.equals("true") ? "TRUE" : "FALSE";
      case "d":
        return stored.matches("[-0-9]{10}")
            ? LocalDate.parse(stored)
            : stored.matches("[-0-9]{10}T[.:0-9]+") ? LocalDateTime.parse(stored) : stored;
      default:
        BigDecimal number = stored.length() > MAX_DIGITS ? null : new BigDecimal(stored);
        if (number == null || Math.abs((long) number.scale()) > MAX_DIGITS) {
          throw WorkbookFault.damaged();
        }
        int index = style.isEmpty() ? 0 : Integer.parseInt(style);
        boolean styled = index >= 0 && index < formats.size();
        return (styled ? formats.get(index) : CellFormat.GENERAL).value(number, from1904);
    }
  }
}
