package dev.veracity.routes;

import dev.veracity.core.expression.Numbers;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lays the results of a search out as a table. */
final class ResultColumns {
  private static final Map<String, String> PREFIXES =
      Map.of("errorUDR", "payload.", "metaData", "mim.");

  private ResultColumns() {}

  /** Each field and MIM becomes a column, named as an expression names it. */
  static Map<?, ?> flatten(Map<?, ?> result) {
    Map<Object, Object> columns = new LinkedHashMap<>();
    result.forEach(
        (name, value) -> {
          String prefix = PREFIXES.get(name);
          if (prefix != null && value instanceof Map) {
            ((Map<?, ?>) value).forEach((member, cell) -> columns.put(prefix + member, cell));
          } else {
            columns.put(unwrapped(name.toString()), value);
          }
        });
    return columns;
  }

  /** The braces around a name with spaces are no part of it. */
  private static String unwrapped(String field) {
    return field.startsWith("@{") && field.indexOf('}') == field.length() - 1
        ? field.substring(2, field.length() - 1)
        : field;
  }

  /** The cell, in a form that a spreadsheet does not take for a formula. */
  static String inert(String cell) {
    boolean formula =
        !cell.isEmpty() && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0 && Numbers.read(cell) == null;
    return formula ? "'" + cell : cell;
  }
}
