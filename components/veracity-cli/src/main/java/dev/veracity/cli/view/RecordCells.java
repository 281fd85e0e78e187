package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.core.message.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The parts of a record that every view shows in the same way. */
final class RecordCells {
  private RecordCells() {}

  static String state(Result record) {
    return record.text("state") + (record.flag("pending") ? ", pending" : "");
  }

  /** Such as "TYPE price, EMPTY callee". */
  static String errors(Result record) {
    return record.results("errors").stream()
        .map(error -> (error.text("code") + " " + error.text("field")).strip())
        .collect(Collectors.joining(", "));
  }

  /** The payload by field, with the bad ones marked, even those that are missing. */
  static Map<String, Cell> payload(Result record) {
    Object payload = record.get("errorUDR");
    if (!(payload instanceof Map)) {
      return Map.of("body", Cell.of(payload));
    }
    Map<?, ?> fields = (Map<?, ?>) payload;
    Map<String, Cell> cells = new LinkedHashMap<>();
    fields.forEach((name, value) -> cells.put(name.toString(), Cell.of(value)));
    for (Result error : record.results("errors")) {
      if (error.has("field")) {
        String path = error.text("field");
        String name = fields.containsKey(path) ? path : path.split("[.\\[]", 2)[0];
        cells.put(name, Cell.bad(fields.get(name)));
      }
    }
    return cells;
  }

  /** A value before or after a change, where spaces, emptiness and null must all show. */
  static String changed(@Nullable Object value) {
    if (value == null) {
      return "(null)";
    }
    String text = Values.text(value);
    return text.isEmpty() || !text.equals(text.strip()) ? '"' + text + '"' : text;
  }
}
