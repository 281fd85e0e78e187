package dev.veracity.core.ingest;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.Layout;
import dev.veracity.core.file.RowReader;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.CsvLine;
import dev.veracity.core.message.CsvScanner;
import dev.veracity.core.message.Dialect;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FileSettings;
import dev.veracity.core.profile.RecordType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Reads pasted text as a file. Rows with no header have the profile's fields, in its order. */
final class PastedRows {
  private static final int MAX_ROWS = 100;

  private PastedRows() {}

  static <T> T read(
      String text, @Nullable RecordType type, BiFunction<InputFile, List<SourceRow>, T> reader) {
    boolean json = text.strip().matches("(?s)\\[?\\s*\\{\\s*[\"}].*");
    String whole = type == null || json ? text : missingHeader(text, type) + text;
    Layout layout =
        Layout.of(type).with(type == null || json ? FileSettings.DETECTED : type.file().ofRows());
    return InputFile.spool(
        new ByteArrayInputStream(whole.getBytes(StandardCharsets.UTF_8)),
        "The text",
        file -> reader.apply(file, rows(file, layout)));
  }

  private static List<SourceRow> rows(InputFile file, Layout layout) {
    List<SourceRow> rows = new ArrayList<>();
    try {
      RowReader.read(
          file,
          layout,
          row -> {
            rows.add(row);
            if (rows.size() > MAX_ROWS) {
              throw new UsageException("Try at most " + MAX_ROWS + " rows at a time.");
            }
          },
          done -> {});
    } catch (CancelBatchException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    if (rows.isEmpty()) {
      throw new UsageException("The text has no row. Give a line of CSV, or a JSON object.");
    }
    return rows;
  }

  private static String missingHeader(String text, RecordType type) {
    if (!type.file().columns().isEmpty()) {
      return "";
    }
    String[] names = type.fields().stream().map(Field::name).toArray(String[]::new);
    Character stated = type.file().delimiter();
    // The comma loses a draw, since it may be a decimal mark.
    char delimiter =
        (stated != null ? Stream.of(stated) : Stream.of('\t', ';', '|', ','))
            .min(Comparator.comparingInt(one -> Math.abs(cells(text, one).size() - names.length)))
            .orElseThrow();
    Layout layout = Layout.of(type);
    long named =
        cells(text, delimiter).stream()
            .map(cell -> layout.spelling(cell.strip()))
            .filter(Arrays.asList(names)::contains)
            .count();
    // One name among many could be a value that happens to spell a field.
    if (named >= Math.min(2, names.length)) {
      return "";
    }
    StringBuilder header = new StringBuilder();
    CsvLine.append(header, names, delimiter, false);
    return header.append('\n').toString();
  }

  /** Of the first line. None if the delimiter can't split it. */
  private static List<String> cells(String text, char delimiter) {
    try {
      CsvScanner scanner = new CsvScanner(text.stripLeading(), Dialect.csv(delimiter));
      String[] cells = scanner.next() ? scanner.cells() : null;
      return cells == null ? List.of() : Arrays.asList(cells);
    } catch (IOException unreadable) {
      return List.of();
    }
  }
}
