package dev.veracity.benchmarks;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A store is a schema of its own, so nothing else on the server is touched. */
final class Postgres implements Database {
  private final String server;
  private final String version;

  Postgres(String server) throws SQLException {
    this.server = server;
    this.version = query("SELECT split_part(current_setting('server_version'), ' ', 1)");
  }

  @Override
  public String name() {
    return "PostgreSQL " + version;
  }

  @Override
  public Store newStore(Path folder) throws SQLException {
    String schema = "benchmark_" + UUID.randomUUID().toString().replace("-", "");
    execute("CREATE SCHEMA " + schema);
    return new Store() {
      @Override
      public String url() {
        // The driver takes the last value of a repeated parameter.
        return server + (server.contains("?") ? "&" : "?") + "currentSchema=" + schema;
      }

      @Override
      public long bytesOnDisk() throws SQLException {
        return Long.parseLong(
            query(
                "SELECT SUM(pg_total_relation_size(oid)) FROM pg_class"
                    + " WHERE relkind = 'r' AND relnamespace = '"
                    + schema
                    + "'::regnamespace"));
      }

      @Override
      public void close() throws SQLException {
        execute("DROP SCHEMA " + schema + " CASCADE");
      }
    };
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(server);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private String query(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(server);
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      result.next();
      return result.getString(1);
    }
  }
}
