package dev.veracity.benchmarks.baseline;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Properties;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.sql.DefaultSqlPrepareStatementStrategy;
import org.apache.camel.component.sql.SqlComponent;
import org.apache.camel.component.sql.SqlEndpoint;
import org.apache.camel.model.RouteDefinition;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The baselines' one table of bad rows, on one connection. */
public final class RejectTable implements AutoCloseable {
  /** Takes a list of encoded rows, and returns when they are durable. */
  static final String STORE = "direct:store";

  private final boolean h2;
  private final Connection connection;

  public RejectTable(String url) throws SQLException {
    h2 = url.startsWith("jdbc:h2:");
    Properties settings = new Properties();
    if (h2) {
      settings.setProperty("WRITE_DELAY", "0");
      settings.setProperty("TRACE_LEVEL_FILE", "0");
      settings.setProperty("MAX_COMPACT_TIME", "0");
    } else {
      settings.setProperty("reWriteBatchedInserts", "true");
    }
    connection = DriverManager.getConnection(url, settings);
  }

  /** Creates the table, and the route behind {@link #STORE}. */
  RouteBuilder create() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE rejects (id BIGINT PRIMARY KEY, file_name VARCHAR NOT NULL,"
              + " file_row BIGINT NOT NULL, payload VARCHAR NOT NULL, errors VARCHAR NOT NULL)");
    }
    connection.setAutoCommit(false);
    return new RouteBuilder() {
      @Override
      public void configure() {
        getContext()
            .getComponent("sql", SqlComponent.class)
            .setDataSource(new SingleConnectionDataSource(connection, true));
        SqlEndpoint insert =
            endpoint(
                "sql:INSERT INTO rejects VALUES (#, #, #, #, #)?batch=true&parametersCount=5",
                SqlEndpoint.class);
        insert.setPrepareStatementStrategy(new ByPosition());
        RouteDefinition store =
            from(STORE)
                .errorHandler(noErrorHandler())
                .to(insert)
                .process(exchange -> connection.commit());
        if (h2) {
          store.to("sql:CHECKPOINT SYNC");
        }
      }
    };
  }

  public long count() throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery("SELECT COUNT(*) FROM rejects")) {
      result.next();
      return result.getLong(1);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  /** Spares each row camel-sql's search for named parameters, and a type conversion. */
  private static final class ByPosition extends DefaultSqlPrepareStatementStrategy {
    @Override
    public Iterator<?> createPopulateIterator(
        String query, String prepared, int parameters, Exchange exchange, Object row) {
      return Arrays.asList((Object[]) row).iterator();
    }
  }
}
