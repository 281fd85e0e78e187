package dev.veracity.camel.capture;

import dev.veracity.core.file.Layout;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvLine;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Makes the lists and maps of camel-csv into rows like those of our own reader. */
final class CsvRows {
  /** Set by camel-csv's captureHeaderRecord. */
  private static final String HEADER_RECORD = "CamelCsvHeaderRecord";

  private final Columns declared;
  private final Layout layout;
  @Nullable private volatile Map.Entry<List<?>, Columns> lastHeader;

  CsvRows(RecordType type) {
    declared =
        new Columns(type.fields().stream().map(Field::name).collect(Collectors.toList()), ',');
    layout = Layout.of(type);
  }

  /** Any other body is left as it is, and so is a map that is no part of a file. */
  Message of(Message message, boolean partOfFile) {
    Object value = message.body() instanceof ValueBody ? message.body().payload() : null;
    if (value instanceof List && allText((List<?>) value) && !declared.names().isEmpty()) {
      Object header = message.headers().get(HEADER_RECORD);
      List<?> names = header instanceof List ? (List<?>) header : List.of();
      return message.withBody(row(names.isEmpty() ? declared : columnsOf(names), (List<?>) value));
    }
    if (partOfFile && value instanceof Map && allText(((Map<?, ?>) value).values())) {
      Map<?, ?> cells = (Map<?, ?>) value;
      return message.withBody(row(columnsOf(new ArrayList<>(cells.keySet())), cells.values()));
    }
    return message;
  }

  private static Row row(Columns columns, Collection<?> values) {
    String[] cells = values.toArray(new String[0]);
    if (cells.length == columns.names().size()) {
      return Row.of(columns, cells, null);
    }
    StringBuilder line = new StringBuilder();
    CsvLine.append(line, cells, columns.delimiter(), false);
    return Row.malformed(columns, line.toString());
  }

  private Columns columnsOf(List<?> header) {
    Map.Entry<List<?>, Columns> last = lastHeader;
    if (last == null || !last.getKey().equals(header)) {
      List<String> names = new ArrayList<>();
      for (Object cell : header) {
        // camel-csv leaves a byte order mark in the first name.
        String name = String.valueOf(cell).replace("\uFEFF", "");
        String spelled = layout.spelling(name);
        names.add(header.contains(spelled) || names.contains(spelled) ? name : spelled);
      }
      last = Map.entry(header, new Columns(names, declared.delimiter()));
      lastHeader = last;
    }
    return last.getValue();
  }

  private static boolean allText(Collection<?> values) {
    for (Object value : values) {
      if (!(value instanceof String)) {
        return false;
      }
    }
    return !values.isEmpty();
  }
}
