package dev.veracity.camel.sql;

import dev.veracity.camel.delivery.Faults;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.JsonNumber;
import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.component.sql.SqlConstants;
import org.apache.camel.component.sql.SqlEndpoint;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.support.DefaultProducer;
import org.apache.camel.support.service.ServiceHelper;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Runs a camel-sql statement for a list of rows, as one batch in one transaction. By itself
 * camel-sql keeps the rows before a bad one, and their replay would insert them twice.
 */
public final class SqlTable extends DefaultEndpoint {
  /** The rows of one transaction, unless a user says otherwise. */
  public static final int USUAL_BATCH = 1000;

  private final boolean deploys;
  private final SqlEndpoint sql;
  private final UnaryOperator<Map<?, ?>> columns;

  public static Endpoint of(CamelContext context, String uri, UnaryOperator<Map<?, ?>> columns) {
    return new SqlTable(context, uri, columns, false);
  }

  /** Its refusals are in the database's own words, and an update must find each of its rows. */
  public static Endpoint forDeployment(
      CamelContext context, String uri, UnaryOperator<Map<?, ?>> columns) {
    return new SqlTable(context, uri, columns, true);
  }

  private SqlTable(
      CamelContext context, String uri, UnaryOperator<Map<?, ?>> columns, boolean deploys) {
    this.deploys = deploys;
    SqlEndpoint given = context.getEndpoint(uri, SqlEndpoint.class);
    if (uri.contains("batch=false")) {
      throw new UsageException(
          "Rows go to a table in batches. Remove batch=false from the target.");
    }
    this.sql =
        given.isBatch()
            ? given
            : context.getEndpoint(
                uri + (uri.contains("?") ? "&" : "?") + "batch=true", SqlEndpoint.class);
    this.columns = columns;
    setCamelContext(context);
    setEndpointUri(sql.getEndpointUri());
  }

  @Override
  public Producer createProducer() throws Exception {
    return new Inserts(sql.createProducer());
  }

  @Override
  public Consumer createConsumer(Processor processor) {
    throw new UnsupportedOperationException("A table is only a target");
  }

  /**
   * A parameter's name has only letters, digits and underscores, and a number column takes no "".
   */
  private Map<String, Object> parameters(@Nullable Object row) {
    Map<?, ?> cells =
        row instanceof Map ? columns.apply((Map<?, ?>) row) : Collections.singletonMap("body", row);
    Map<String, Object> parameters = new LinkedHashMap<>();
    cells.forEach(
        (column, value) -> {
          String name = parameterName(String.valueOf(column));
          if (name.equals(column) || !parameters.containsKey(name)) {
            parameters.put(name, bindable(value));
          }
        });
    return parameters;
  }

  private static String parameterName(String column) {
    char[] name = column.toCharArray();
    for (int i = 0; i < name.length; i++) {
      name[i] = name[i] < 128 && Character.isLetterOrDigit(name[i]) ? name[i] : '_';
    }
    return new String(name);
  }

  @Nullable
  private static Object bindable(@Nullable Object value) {
    if (value instanceof JsonNumber) {
      return new BigDecimal(value.toString());
    }
    if (value instanceof Map || value instanceof Collection) {
      return Values.text(value);
    }
    return "".equals(value) ? null : value;
  }

  private final class Inserts extends DefaultProducer {
    private final Producer statement;
    private final TransactionTemplate transaction =
        new TransactionTemplate(new DataSourceTransactionManager(sql.getDataSource()));

    Inserts(Producer statement) {
      super(SqlTable.this);
      this.statement = statement;
    }

    @Override
    public void process(Exchange exchange) {
      List<Map<String, Object>> rows = new ArrayList<>();
      for (Object row : (List<?>) exchange.getMessage().getBody()) {
        rows.add(parameters(row));
      }
      exchange.getMessage().setBody(rows);
      // The file's headers may come from outside, and this one would replace the statement.
      exchange.getMessage().removeHeader(SqlConstants.SQL_QUERY);
      try {
        transaction.executeWithoutResult(status -> run(exchange, rows.size()));
      } catch (DataAccessException | TransactionException e) {
        if (Faults.of(e).sparesRecord()) {
          throw new TargetUnavailableException(
              "The database is not available: " + e.getMostSpecificCause().getMessage(), e);
        }
        throw deploys ? new IllegalStateException(e.getMostSpecificCause().getMessage(), e) : e;
      }
    }

    private void run(Exchange exchange, int rows) {
      try {
        statement.process(exchange);
      } catch (Exception e) {
        throw RuntimeCamelException.wrapRuntimeException(e);
      }
      // A driver that does not count gives a negative number.
      int count = exchange.getMessage().getHeader(SqlConstants.SQL_UPDATE_COUNT, -1, Integer.class);
      if (deploys && count >= 0 && count < rows && sql.getQuery().matches("(?is)\\s*update\\s.*")) {
        throw new IllegalStateException(
            "The update found no such row. If the target has been wiped, deploy with reset.");
      }
    }

    @Override
    protected void doStart() {
      ServiceHelper.startService(statement);
    }

    @Override
    protected void doStop() {
      ServiceHelper.stopService(statement);
    }
  }
}
