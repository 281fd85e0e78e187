package dev.veracity.core.file;

import dev.veracity.core.file.SheetScanner.SheetRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvLine;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Reads a sheet as the rows that it would give as comma CSV, spelled as their fields expect. */
final class SheetTable {
  private final SheetScanner scanner;
  private final Layout layout;
  private final Deque<SheetRow> sample = new ArrayDeque<>();
  private final List<HeaderFinder.Candidate> candidates = new ArrayList<>();

  SheetTable(SheetScanner scanner, Layout layout) throws IOException {
    this.scanner = scanner;
    this.layout = layout;
    long from = Objects.requireNonNullElse(layout.settings().headerLine(), 1);
    int chars = 0;
    while (sample.size() < HeaderFinder.SAMPLE_ROWS && chars < RowReader.HEAD_CHARS) {
      SheetRow row = scanner.next();
      if (row == null) {
        break;
      } else if (row.line >= from) {
        sample.add(row);
        candidates.add(new HeaderFinder.Candidate(',', false, row.line, texts(row.values), layout));
        chars += scanner.rowChars();
      }
    }
  }

  boolean isEmpty() {
    return sample.isEmpty();
  }

  /** Whether it names no field, and is too narrow to be the table without its header. */
  boolean isNotes() {
    return HeaderFinder.mostMatches(candidates) == 0
        && sample.stream().allMatch(row -> row.values.size() < layout.requiredSize());
  }

  void read(ObjLongConsumer<Body> rows) throws IOException {
    if (sample.isEmpty()) {
      return;
    }
    long start = HeaderFinder.among(candidates, layout).line;
    sample.removeIf(row -> row.line < start);
    // A table need not start in column A.
    int margin =
        layout.isByPlace() ? 0 : sample.stream().mapToInt(SheetTable::marginOf).min().orElse(0);
    SheetRow first = sample.getFirst();
    List<String> firstCells = texts(first.values.subList(margin, first.values.size()));
    Columns columns = new Columns(layout.columns(firstCells, first.line), ',');
    if (layout.isHeader(firstCells)) {
      sample.removeFirst();
    }
    Field[] fields = columns.names().stream().map(layout::field).toArray(Field[]::new);
    for (SheetRow row; (row = sample.isEmpty() ? scanner.next() : sample.poll()) != null; ) {
      rows.accept(row(row, margin, columns, fields), row.line);
    }
  }

  private static Row row(SheetRow row, int margin, Columns columns, Field[] fields) {
    boolean inMargin = marginOf(row) < margin;
    List<Object> values = row.values.subList(inMargin ? 0 : margin, row.values.size());
    String[] cells = new String[Math.max(values.size(), fields.length + (inMargin ? margin : 0))];
    for (int i = 0; i < cells.length; i++) {
      Field field = inMargin || i >= fields.length ? null : fields[i];
      cells[i] = i < values.size() ? text(values.get(i), field) : "";
    }
    if (cells.length == fields.length) {
      return Row.of(columns, cells, null);
    }
    StringBuilder line = new StringBuilder();
    CsvLine.append(line, cells, ',', false);
    return Row.malformed(columns, line.toString());
  }

  private static int marginOf(SheetRow row) {
    int margin = 0;
    while (row.values.get(margin).equals("")) {
      margin++;
    }
    return margin;
  }

  private static List<String> texts(List<Object> values) {
    return values.stream().map(value -> text(value, null)).collect(Collectors.toList());
  }

  private static String text(Object value, @Nullable Field field) {
    if (value instanceof String) {
      return (String) value;
    }
    if (value instanceof BigDecimal) {
      String plain = ((BigDecimal) value).toPlainString();
      Character mark = field == null ? null : field.decimalMark();
      return mark == null ? plain : plain.replace('.', mark);
    }
    boolean isDate = field != null && field.type() == FieldType.DATE_TIME;
    String spelled = field != null && isDate ? field.dates().inFormat((Temporal) value) : null;
    if (spelled != null) {
      return spelled;
    }
    return value instanceof LocalDateTime
        ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((Temporal) value)
        : value instanceof LocalTime
            ? DateTimeFormatter.ISO_LOCAL_TIME.format((Temporal) value)
            : value.toString();
  }
}
