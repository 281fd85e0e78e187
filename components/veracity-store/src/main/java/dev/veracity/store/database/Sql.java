package dev.veracity.store.database;

import static java.util.Objects.requireNonNull;

import dev.veracity.store.codec.TextCodec;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import javax.annotation.Nullable;

/**
 * Runs statements on one connection. A parameter may be any text, an enum (its name), an instant
 * (its milliseconds) or a collection of ids, besides what JDBC takes.
 */
public final class Sql {
  private final Connection connection;
  private final Dialect dialect;

  Sql(Connection connection, Dialect dialect) {
    this.connection = connection;
    this.dialect = dialect;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** The parameters of one statement, with the elements of any nested {@code row} spliced in. */
  public static Object[] row(@Nullable Object... values) {
    List<Object> flat = new ArrayList<>();
    for (Object value : requireNonNull(values)) {
      if (value instanceof Object[]) {
        Collections.addAll(flat, (Object[]) value);
      } else {
        flat.add(value);
      }
    }
    return flat.toArray();
  }

  public int update(String statement, Object... parameters) throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      return bind(prepared, parameters).executeUpdate();
    }
  }

  public void batch(String statement, List<Object[]> rows) throws SQLException {
    if (rows.isEmpty()) {
      return;
    }
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      for (Object[] row : rows) {
        bind(prepared, row).addBatch();
      }
      prepared.executeBatch();
    }
  }

  public <T> List<T> list(String query, Mapper<T> mapper, Object... parameters)
      throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(query);
        ResultSet results = bind(prepared, parameters).executeQuery()) {
      List<T> rows = new ArrayList<>();
      while (results.next()) {
        rows.add(mapper.map(new Cells(results)));
      }
      return rows;
    }
  }

  @Nullable
  public <T> T first(String query, Mapper<T> mapper, Object... parameters) throws SQLException {
    List<T> rows = list(query, mapper, parameters);
    return rows.isEmpty() ? null : rows.get(0);
  }

  public boolean exists(String query, Object... parameters) throws SQLException {
    return first(query, cells -> true, parameters) != null;
  }

  PreparedStatement prepare(String statement) throws SQLException {
    return connection.prepareStatement(statement);
  }

  void execute(String statement) throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      prepared.execute();
    }
  }

  private PreparedStatement bind(PreparedStatement prepared, Object[] parameters)
      throws SQLException {
    int place = 0;
    for (Object value : parameters) {
      place++;
      if (value instanceof String) {
        prepared.setString(place, TextCodec.encode((String) value));
      } else if (value instanceof Enum) {
        prepared.setString(place, ((Enum<?>) value).name());
      } else if (value instanceof Instant) {
        prepared.setLong(place, ((Instant) value).toEpochMilli());
      } else if (value instanceof Collection) {
        prepared.setArray(
            place, connection.createArrayOf("bigint", ((Collection<?>) value).toArray()));
      } else {
        prepared.setObject(place, value);
      }
    }
    return prepared;
  }

  /** Makes a value of one row of a result. */
  public interface Mapper<T> {
    T map(Cells cells) throws SQLException;
  }
}
