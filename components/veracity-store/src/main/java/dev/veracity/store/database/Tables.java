package dev.veracity.store.database;

import dev.veracity.store.codec.TextCodec;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables that both databases have, as the scripts create them, whatever their columns. */
public final class Tables {
  private static final Pattern CREATE =
      Pattern.compile("^CREATE TABLE IF NOT EXISTS (\\w+)", Pattern.MULTILINE);
  private static final Set<Integer> OF_ANY_LENGTH = Set.of(Types.VARCHAR, Types.BINARY);
  private static final int FETCHED_BYTES = 8 << 20;

  /** The driver fetches a number of rows, so they are read in classes of up to so many bytes. */
  private static final List<Long> ROW_SIZES = List.of(8L << 10, 512L << 10, Long.MAX_VALUE);

  private Tables() {}

  /** The version of the tables. */
  public static int layout() {
    return Schema.SCRIPTS.size();
  }

  /** Each table with its columns, in lower case and in the scripts' order. */
  public static Map<String, List<String>> columns(Sql sql) throws SQLException {
    Map<String, List<String>> tables = new LinkedHashMap<>();
    for (String script : Schema.SCRIPTS) {
      for (Matcher table = CREATE.matcher(Schema.text(script)); table.find(); ) {
        tables.put(table.group(1), columns(sql, table.group(1), type -> true));
      }
    }
    return tables;
  }

  /** Within a {@link Database#snapshot}, hands over every row while it holds only a few. */
  public static void forEachRow(Sql sql, String table, Consumer<Object[]> visitor)
      throws SQLException {
    String all = "SELECT * FROM " + table;
    if (sql.dialect() == Dialect.H2) {
      stream(sql, all, 1, visitor);
      return;
    }
    StringBuilder size = new StringBuilder("0::bigint");
    for (String column : columns(sql, table, OF_ANY_LENGTH::contains)) {
      size.append(" + COALESCE(octet_length(").append(column).append("), 0)");
    }
    long least = 0;
    for (long below : ROW_SIZES) {
      String query = all + " WHERE " + size + " BETWEEN " + least + " AND " + (below - 1);
      stream(sql, query, (int) Math.max(1, FETCHED_BYTES / below), visitor);
      least = below;
    }
  }

  private static List<String> columns(Sql sql, String table, IntPredicate ofType)
      throws SQLException {
    try (PreparedStatement query = sql.prepare("SELECT * FROM " + table + " WHERE 1 = 0");
        ResultSet none = query.executeQuery()) {
      ResultSetMetaData columns = none.getMetaData();
      List<String> names = new ArrayList<>();
      for (int place = 1; place <= columns.getColumnCount(); place++) {
        if (ofType.test(columns.getColumnType(place))) {
          names.add(columns.getColumnName(place).toLowerCase(Locale.ROOT));
        }
      }
      return names;
    }
  }

  private static void stream(Sql sql, String query, int rowsAtATime, Consumer<Object[]> visitor)
      throws SQLException {
    try (PreparedStatement prepared = sql.prepare(query)) {
      prepared.setFetchSize(rowsAtATime);
      try (ResultSet results = prepared.executeQuery()) {
        int columns = results.getMetaData().getColumnCount();
        while (results.next()) {
          Object[] row = new Object[columns];
          for (int i = 0; i < columns; i++) {
            Object value = results.getObject(i + 1);
            row[i] = value instanceof String ? TextCodec.decode((String) value) : value;
          }
          visitor.accept(row);
        }
      }
    }
  }
}
