package dev.veracity.store.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.veracity.core.store.Leases;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/** A PostgreSQL schema, which many nodes may share. */
final class PostgresDatabase extends Database {
  /**
   * Commits wait for the disk, and for replicas if the server says so. A node that hangs inside a
   * transaction loses its locks. Queries keep to their indexes, because a file adds rows faster
   * than the planner's statistics follow. The argument says whether this ends with the transaction.
   */
  private static final String SETTINGS =
      "SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), %1$s),"
          + " set_config('idle_in_transaction_session_timeout', '20s', %1$s),"
          + " set_config('enable_seqscan', 'off', %1$s),"
          + " set_config('enable_bitmapscan', 'off', %1$s), set_config('jit', 'off', %1$s)";

  private static final String SETTINGS_FOR_ONE_TRANSACTION =
      "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; " + String.format(SETTINGS, true);

  /** The first half of the lock's key: "VERM". */
  private static final int MIGRATION_LOCK = 0x5645524D;

  private final DataSource source;
  @Nullable private final HikariDataSource pool;
  private final PostgresLeases leases;
  private volatile boolean closed;

  /** With no pool of its own, it leaves each connection of the source as it found it. */
  PostgresDatabase(
      PostgresUrl url, DataSource source, @Nullable HikariDataSource pool, Clock clock) {
    super(url.toString());
    this.source = source;
    this.pool = pool;
    this.leases = new PostgresLeases(this, source, clock);
  }

  static Database open(
      PostgresUrl url, @Nullable String user, @Nullable String password, Clock clock) {
    DataSource source = url.source(user, password);
    HikariDataSource pool = new HikariDataSource();
    pool.setDataSource(source);
    pool.setPoolName("veracity");
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(10);
    pool.setConnectionTimeout(5000);
    pool.setValidationTimeout(2000);
    pool.setInitializationFailTimeout(-1);
    pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    pool.setConnectionInitSql(String.format(SETTINGS, false));
    return new PostgresDatabase(url, source, pool, clock);
  }

  /** Bypasses the pool, which would wait out its timeout before it reported a wrong password. */
  @Override
  void prepare() throws SQLException {
    try (Connection connection = source.getConnection()) {
      if (use(connection, false, sql -> Schema.isCurrent(sql, name()))) {
        return;
      }
      // Flyway's own lock comes after its look at whether the schema is empty.
      use(
          connection,
          true,
          sql -> {
            sql.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
            if (sql.list("SELECT current_schema() IS NULL", Cells::flag).get(0)) {
              throw new SQLException("there is no such schema", "3F000");
            }
            sql.exists(
                "SELECT pg_advisory_xact_lock(?, hashtext(current_schema()))", MIGRATION_LOCK);
            Migration.run(source, Dialect.POSTGRESQL, name());
            return true;
          });
    }
  }

  @Override
  <T> T run(boolean writes, Work<T> work) throws SQLException {
    boolean interrupted = false;
    try {
      while (true) {
        if (closed) {
          throw closed();
        }
        Connection connection;
        try {
          connection = (pool == null ? source : pool).getConnection();
        } catch (SQLException e) {
          if (!Thread.interrupted()) {
            throw e;
          }
          interrupted = true;
          continue;
        }
        try {
          return use(connection, writes || pool == null, work);
        } finally {
          closeQuietly(connection);
        }
      }
    } finally {
      restore(interrupted);
    }
  }

  /** Bypasses the pool, whose connections may not sit in a transaction for long. */
  @Override
  void runOnSnapshot(Work<?> work) throws SQLException {
    if (closed) {
      throw closed();
    }
    try (Connection connection = source.getConnection()) {
      boolean autoCommit = connection.getAutoCommit();
      connection.setAutoCommit(false);
      try {
        transact(
            connection,
            Dialect.POSTGRESQL,
            sql -> {
              sql.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
              sql.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
              return work.run(sql);
            });
      } finally {
        closeQuietly(() -> connection.setAutoCommit(autoCommit));
      }
    }
  }

  private <T> T use(Connection connection, boolean inTransaction, Work<T> work)
      throws SQLException {
    boolean autoCommit = connection.getAutoCommit();
    connection.setAutoCommit(!inTransaction);
    try {
      if (!inTransaction) {
        return work.run(new Sql(connection, Dialect.POSTGRESQL));
      }
      return transact(
          connection,
          Dialect.POSTGRESQL,
          sql -> {
            if (pool == null) {
              sql.execute(SETTINGS_FOR_ONE_TRANSACTION);
            }
            return work.run(sql);
          });
    } finally {
      closeQuietly(() -> connection.setAutoCommit(autoCommit));
    }
  }

  @Override
  public Leases leases() {
    return leases;
  }

  @Override
  public void close() {
    closed = true;
    boolean interrupted = Thread.interrupted();
    leases.close();
    if (pool != null) {
      pool.close();
    }
    restore(interrupted);
  }
}
