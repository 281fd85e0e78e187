package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.State;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The parts of a record that every view shows in the same way. */
final class RecordCells {
  private RecordCells() {}

  /** Of a staged row, its statuses in short, such as "APPROVED, on test, failed on live". */
  static String standing(Result record) {
    if (!record.has("record_status")) {
      return state(record);
    }
    List<String> parts = new ArrayList<>();
    if (!State.valueOf(record.text("state")).isOpen()) {
      parts.add(state(record));
    }
    parts.add(record.text("record_status"));
    String data = record.text("data_status");
    if (!data.equals("VALIDATED") || !record.map("deploy_status").containsValue("DEPLOYED")) {
      parts.add(data);
    }
    record
        .map("deploy_status")
        .forEach(
            (target, status) -> {
              if (!status.equals("NOT_DEPLOYED")) {
                parts.add((status.equals("FAILED") ? "failed on " : "on ") + target);
              }
            });
    return String.join(", ", parts);
  }

  static String state(Result record) {
    return record.text("state") + (record.flag("pending") ? ", pending" : "");
  }

  /** Such as "TYPE price, EMPTY callee". */
  static String errors(Result record) {
    return record.results("errors").stream()
        .map(error -> (error.text("code") + " " + error.text("field")).strip())
        .collect(Collectors.joining(", "));
  }

  /**
   * The payload by field, with the bad ones marked, even those that are missing. A staged row's
   * output stands beside its input where they differ.
   */
  static Map<String, Cell> payload(Result record) {
    Object payload = record.get("errorUDR");
    if (!(payload instanceof Map)) {
      return Map.of("body", Cell.of(payload));
    }
    Map<?, ?> fields = withOutput((Map<?, ?>) payload, record.get("output"));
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

  private static Map<?, ?> withOutput(Map<?, ?> input, @Nullable Object output) {
    if (!(output instanceof Map)) {
      return input;
    }
    Map<Object, Object> both = new LinkedHashMap<>(input);
    ((Map<?, ?>) output)
        .forEach(
            (name, value) -> {
              String before = input.containsKey(name) ? changed(input.get(name)) : "(none)";
              if (!before.equals(changed(value))) {
                both.put(name, before + " → " + changed(value));
              }
            });
    return both;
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
