package dev.veracity.store.database;

import static java.util.Objects.requireNonNull;

import dev.veracity.core.store.Leases;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

/**
 * An H2 file, used through one connection by one thread at a time. With several writers a crash
 * tears transactions, and this way no reader sees a write before it is durable.
 */
final class H2Database extends Database {
  private static final List<String> SETTINGS =
      List.of(
          "SET TRACE_LEVEL_FILE 0",
          // Also stops the background writer, which could store half of a transaction.
          "SET WRITE_DELAY 0",
          "SET CACHE_SIZE 8192",
          "SET OPTIMIZE_REUSE_RESULTS 0");

  private final H2Url url;
  private final DataSource source;
  private final Object oneSnapshot = new Object();
  private final FileChannel fileLock;
  @Nullable private final ExecutorService ownThread;
  private final Leases leases = new OwnLeases();
  private final ReentrantLock turn = new ReentrantLock(true);
  @Nullable private Connection connection;
  @Nullable private H2File file;

  private H2Database(H2Url url, DataSource source, boolean needsOwnThread) {
    super(url.toString());
    this.url = url;
    this.source = source;
    this.fileLock = H2Lock.take(url);
    this.ownThread =
        needsOwnThread ? Executors.newSingleThreadExecutor(daemon("veracity-h2")) : null;
  }

  static Database open(H2Url url, @Nullable String user, @Nullable String password) {
    JdbcDataSource source = new JdbcDataSource();
    source.setURL(url.safe());
    source.setUser(url.option("USER", user == null ? "sa" : user));
    source.setPassword(url.option("PASSWORD", password == null ? "" : password));
    return new H2Database(url, source, false);
  }

  /**
   * Its url can't be given {@code async:}, so a thread that nobody interrupts does the I/O. The
   * first connection is kept, because after a crash the file must not close until it is mended.
   */
  static Database behind(H2Url url, DataSource source, Connection first) {
    H2Database database = new H2Database(url, source, true);
    database.connection = first;
    return database;
  }

  @Override
  void prepare() throws SQLException {
    // A process that was killed during a backup leaves it.
    closeQuietly(() -> Files.deleteIfExists(url.snapshot().file()));
    if (!run(false, sql -> Schema.isCurrent(sql, name()))) {
      change(sql -> Migration.run(source, Dialect.H2, name()));
    }
  }

  @Override
  <T> T run(boolean writes, Work<T> work) throws SQLException {
    turn.lock();
    try {
      if (!fileLock.isOpen()) {
        throw closed();
      }
      return ownThread == null ? runHere(writes, work) : runOn(ownThread, writes, work);
    } finally {
      turn.unlock();
    }
  }

  /**
   * Writers wait only while the file is copied. With a DataSource they wait throughout, because its
   * login, which the copy would need, is unknown.
   */
  @Override
  void runOnSnapshot(Work<?> work) throws SQLException {
    if (ownThread != null) {
      run(false, sql -> lazily(sql, work));
      return;
    }
    JdbcDataSource login = (JdbcDataSource) source;
    H2Url copy = url.snapshot();
    synchronized (oneSnapshot) {
      try {
        run(
            false,
            sql -> {
              H2File.copy(requireNonNull(connection), copy.file());
              return true;
            });
        JdbcDataSource snapshot = new JdbcDataSource();
        snapshot.setURL(copy.safe());
        try (Connection reader = snapshot.getConnection(login.getUser(), login.getPassword())) {
          lazily(new Sql(reader, Dialect.H2), work);
        }
      } finally {
        closeQuietly(() -> Files.deleteIfExists(copy.file()));
      }
    }
  }

  /** H2 would otherwise gather a query's rows before it gave the first. */
  private static boolean lazily(Sql sql, Work<?> work) throws SQLException {
    sql.execute("SET LAZY_QUERY_EXECUTION 1");
    try {
      work.run(sql);
      return true;
    } finally {
      sql.execute("SET LAZY_QUERY_EXECUTION 0");
    }
  }

  private <T> T runOn(ExecutorService thread, boolean writes, Work<T> work) {
    Supplier<T> task =
        () -> {
          try {
            return runHere(writes, work);
          } catch (SQLException e) {
            throw Failures.of(name(), e);
          }
        };
    try {
      return CompletableFuture.supplyAsync(task, thread).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error) {
        throw (Error) e.getCause();
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    }
  }

  private <T> T runHere(boolean writes, Work<T> work) throws SQLException {
    Connection open = connection();
    try {
      if (!writes) {
        return work.run(new Sql(open, Dialect.H2));
      }
      requireNonNull(file).compactIfDue();
      T result = transact(open, Dialect.H2, work);
      requireNonNull(file).sync();
      return result;
    } catch (SQLException | Error e) {
      // H2 shuts the database when the disk or the heap is full. The next call opens it again.
      if (requireNonNull(file).isClosed() || !open.isValid(0)) {
        disconnect();
      }
      throw e;
    }
  }

  private Connection connection() throws SQLException {
    if (connection != null && file != null) {
      return connection;
    }
    Connection opened = connection != null ? connection : source.getConnection();
    connection = opened;
    try {
      file = new H2File(opened);
      for (String setting : SETTINGS) {
        new Sql(opened, Dialect.H2).execute(setting);
      }
      opened.setAutoCommit(false);
    } catch (SQLException e) {
      disconnect();
      throw e;
    }
    return opened;
  }

  private void disconnect() {
    if (connection != null) {
      closeQuietly(connection);
      connection = null;
      file = null;
    }
  }

  @Override
  public Leases leases() {
    return leases;
  }

  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    turn.lock();
    try {
      disconnect();
      closeQuietly(fileLock);
      if (ownThread != null) {
        ownThread.shutdown();
      }
    } finally {
      turn.unlock();
      restore(interrupted);
    }
  }
}
