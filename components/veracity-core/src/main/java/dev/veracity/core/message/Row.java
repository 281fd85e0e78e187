package dev.veracity.core.message;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** A row of a table, every cell text. One whose cells don't fit its header has only its text. */
public final class Row implements Body {
  private final Columns columns;
  @Nullable private final String[] cells;
  @Nullable private final String raw;

  private Row(Columns columns, @Nullable String[] cells, @Nullable String raw) {
    this.columns = columns;
    this.cells = cells;
    this.raw = raw;
  }

  /**
   * Takes the array over: one cell for each column, none null.
   *
   * @param raw the text in the file, or null where that is just the cells between delimiters
   */
  public static Row of(Columns columns, String[] cells, @Nullable String raw) {
    return new Row(raw == null ? columns.asCsv() : columns, cells, raw);
  }

  public static Row malformed(Columns columns, String raw) {
    return new Row(columns, null, raw);
  }

  public Columns columns() {
    return columns;
  }

  public String cell(int index) {
    return Objects.requireNonNull(cells, "a malformed row has no cells")[index];
  }

  /** The text in the file, where the cells alone would not give it back. */
  @Nullable
  public String raw() {
    return raw;
  }

  @Override
  public boolean hasFields() {
    return cells != null;
  }

  @Nullable
  @Override
  public Object get(FieldPath path) {
    int index = columns.indexOf(path.toString());
    return cells == null || index < 0 ? null : cells[index];
  }

  @Nullable
  @Override
  public Object payload() {
    if (cells == null) {
      return raw;
    }
    Map<String, String> fields = new LinkedHashMap<>(cells.length * 2);
    for (int i = 0; i < cells.length; i++) {
      fields.put(columns.names().get(i), cells[i]);
    }
    return Collections.unmodifiableMap(fields);
  }

  @Override
  public String text() {
    if (raw != null) {
      return raw;
    }
    StringBuilder line = new StringBuilder();
    CsvLine.append(line, Objects.requireNonNull(cells), columns.delimiter(), false);
    return line.toString();
  }

  @Override
  public Row with(FieldPath path, @Nullable Object value) {
    if (cells == null) {
      throw new UnchangeableException("the row is malformed and has no fields; repair its body");
    }
    int index = columns.indexOf(path.toString());
    String text = value == null ? "" : Values.text(value);
    if (index >= 0 && cells[index].equals(text)) {
      return this;
    }
    String[] changed = Arrays.copyOf(cells, index < 0 ? cells.length + 1 : cells.length);
    changed[index < 0 ? cells.length : index] = text;
    return of(index < 0 ? columns.plus(path.toString()) : columns, changed, null);
  }

  /** Text that a file would not give exactly one whole row for makes a malformed row. */
  @Override
  public Row withText(@Nullable String text) {
    String line = text == null ? "" : text;
    CsvScanner scanner = new CsvScanner(line, columns.dialect());
    try {
      Row only = scanner.next() ? scanner.row(columns) : null;
      return new Row(columns, only == null || scanner.next() ? null : only.cells, line);
    } catch (IOException unreadable) {
      return malformed(columns, line);
    }
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Row)) {
      return false;
    }
    Row that = (Row) other;
    return Arrays.equals(cells, that.cells)
        && columns.equals(that.columns)
        && (cells != null || Objects.equals(raw, that.raw));
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return text();
  }
}
