package dev.veracity.store.database;

import dev.veracity.core.error.StoreException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/** Tells whether the tables are up to date, with one query and without loading Flyway. */
final class Schema {
  static final String HISTORY = "veracity_history";

  /** One script for each version, in order. */
  static final List<String> SCRIPTS = List.of("V1__tables.sql");

  private static final Set<String> NO_SUCH_TABLE = Set.of("42S02", "42P01");

  private Schema() {}

  static String text(String script) {
    try (InputStream in = Schema.class.getResourceAsStream(script)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses a newer store. On PostgreSQL, auto-commit must be on. */
  static boolean isCurrent(Sql sql, String store) throws SQLException {
    int version;
    try {
      String query =
          "SELECT MAX(CAST(\"version\" AS INT)) FROM \"" + HISTORY + "\" WHERE \"success\"";
      version = sql.list(query, Cells::integer).get(0);
    } catch (SQLException e) {
      if (NO_SUCH_TABLE.contains(String.valueOf(e.getSQLState()))) {
        return false;
      }
      throw e;
    }
    if (version > SCRIPTS.size()) {
      throw new StoreException(
          String.format(
              "The store at %s has layout %d, from a newer Veracity; this one knows up to %d. Upgrade Veracity.",
              store, version, SCRIPTS.size()));
    }
    return version == SCRIPTS.size();
  }
}
