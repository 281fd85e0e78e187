package dev.veracity.store.database;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.store.Leases;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/** An open database that has the store's tables. Every failure is a {@link StoreException}. */
public abstract class Database implements AutoCloseable {
  private final String name;

  /** The name is for messages, and holds no secret. */
  Database(String name) {
    this.name = name;
  }

  public static Database inHome(Path home) {
    return ready(() -> H2Database.open(H2Url.inHome(home), null, null));
  }

  public static Database at(
      String url, @Nullable String user, @Nullable String password, Clock clock) {
    if (url.startsWith(H2Url.PREFIX)) {
      return ready(() -> H2Database.open(H2Url.parse(url), user, password));
    }
    if (url.startsWith(PostgresUrl.PREFIX)) {
      return ready(() -> PostgresDatabase.open(new PostgresUrl(url), user, password, clock));
    }
    throw unknownKind("url");
  }

  public static Path fileInHome(Path home) {
    return H2Url.inHome(home).file();
  }

  /** Null unless the url is H2's. */
  @Nullable
  public static Path fileAt(String url) {
    return url.startsWith(H2Url.PREFIX) ? H2Url.parse(url).file() : null;
  }

  public static Database behind(DataSource source, Clock clock) {
    return ready(
        () -> {
          try {
            return identify(source, clock);
          } catch (SQLException e) {
            throw Failures.of("its DataSource", e);
          }
        });
  }

  private static Database identify(DataSource source, Clock clock) throws SQLException {
    Connection connection = source.getConnection();
    try {
      String url = connection.getMetaData().getURL();
      if (url.startsWith(H2Url.PREFIX)) {
        return H2Database.behind(H2Url.parse(url), source, connection);
      }
      connection.close();
      if (url.startsWith(PostgresUrl.PREFIX)) {
        return new PostgresDatabase(new PostgresUrl(url), source, null, clock);
      }
      throw unknownKind("DataSource");
    } catch (SQLException | RuntimeException e) {
      closeQuietly(connection);
      throw e;
    }
  }

  private static UsageException unknownKind(String setting) {
    return new UsageException(
        "The store's "
            + setting
            + " is neither H2 nor PostgreSQL. Use jdbc:postgresql://HOST/DATABASE or"
            + " jdbc:h2:/PATH, or leave it out for an H2 file in the home folder.");
  }

  private static Database ready(Supplier<Database> opener) {
    boolean interrupted = Thread.interrupted();
    try {
      Database database = opener.get();
      try {
        database.prepare();
        return database;
      } catch (SQLException e) {
        database.close();
        throw Failures.of(database.name, e);
      } catch (RuntimeException | Error e) {
        database.close();
        throw e;
      }
    } finally {
      restore(interrupted);
    }
  }

  /** Runs queries. */
  public final <T> T read(Work<T> work) {
    return shielded(false, work);
  }

  /** Runs a query for one row, or for none. */
  @Nullable
  public final <T> T first(String query, Sql.Mapper<T> mapper, Object... parameters) {
    List<T> rows = list(query, mapper, parameters);
    return rows.isEmpty() ? null : rows.get(0);
  }

  public final <T> List<T> list(String query, Sql.Mapper<T> mapper, Object... parameters) {
    return read(sql -> sql.list(query, mapper, parameters));
  }

  /** Runs one transaction, and returns when it is durable. If it throws, it is rolled back. */
  public final <T> T write(Work<T> work) {
    return shielded(true, work);
  }

  /** A {@link #write} with no result. */
  public final void change(Action action) {
    write(
        sql -> {
          action.run(sql);
          return true;
        });
  }

  /** Runs queries that all see one moment, for as long as they take, while others go on writing. */
  public final void snapshot(Action queries) {
    try {
      runOnSnapshot(
          sql -> {
            queries.run(sql);
            return true;
          });
    } catch (SQLException e) {
      throw Failures.of(name, e);
    }
  }

  public abstract Leases leases();

  @Override
  public abstract void close();

  /** Creates or upgrades the tables, if they need it. */
  abstract void prepare() throws SQLException;

  abstract <T> T run(boolean writes, Work<T> work) throws SQLException;

  abstract void runOnSnapshot(Work<?> work) throws SQLException;

  /** For messages. It holds no secret. */
  public final String name() {
    return name;
  }

  final StoreException closed() {
    return new StoreException("The store at " + name + " is closed.");
  }

  /** Camel interrupts its threads at shutdown, and what they were writing must still be kept. */
  private <T> T shielded(boolean writes, Work<T> work) {
    boolean interrupted = Thread.interrupted();
    try {
      return run(writes, work);
    } catch (SQLException e) {
      throw Failures.of(name, e);
    } finally {
      restore(interrupted);
    }
  }

  static void restore(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Commits the work, or rolls it back whatever it throws. Auto-commit must be off. */
  static <T> T transact(Connection connection, Dialect dialect, Work<T> work) throws SQLException {
    try {
      T result = work.run(new Sql(connection, dialect));
      connection.commit();
      return result;
    } catch (SQLException | RuntimeException | Error e) {
      try {
        connection.rollback();
      } catch (SQLException alsoFailed) {
        e.addSuppressed(alsoFailed);
        // Closing discards the work, so that no later commit can take it along.
        closeQuietly(connection);
      }
      throw e;
    }
  }

  /** For what is being given up anyway: all that was acknowledged is durable already. */
  static void closeQuietly(AutoCloseable resource) {
    try {
      resource.close();
    } catch (Exception e) {
      System.getLogger(Database.class.getName())
          .log(System.Logger.Level.DEBUG, "Closing failed", e);
    }
  }

  static ThreadFactory daemon(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Statements with a result. */
  public interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  /** Statements with no result. */
  public interface Action {
    void run(Sql sql) throws SQLException;
  }
}
