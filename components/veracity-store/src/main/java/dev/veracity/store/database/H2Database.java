package dev.veracity.store.database;

import static java.util.Objects.requireNonNull;

import dev.veracity.core.store.Leases;
import java.nio.channels.FileChannel;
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
import org.h2.engine.Session;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.mvstore.MVStore;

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
          // H2 keeps dead space for 45 s in case the disk lags behind. Here every write is synced.
          "SET RETENTION_TIME 0",
          "SET CACHE_SIZE 8192",
          "SET OPTIMIZE_REUSE_RESULTS 0");

  private static final int WRITES_BETWEEN_COMPACTIONS = 32;
  private static final int LEAST_FILL_PERCENT = 60;
  private static final int COMPACTION_BYTES = 1 << 20;

  private final DataSource source;
  private final FileChannel fileLock;
  @Nullable private final ExecutorService ownThread;
  private final Leases leases = new OwnLeases();
  private final ReentrantLock turn = new ReentrantLock(true);
  @Nullable private Connection connection;
  private long writeCount;

  private H2Database(H2Url url, DataSource source, boolean needsOwnThread) {
    super(url.toString());
    this.source = source;
    this.fileLock = H2Lock.take(url);
    this.ownThread = needsOwnThread ? Executors.newSingleThreadExecutor(daemon("veracity-h2")) : null;
  }

  static Database open(H2Url url, @Nullable String user, @Nullable String password) {
    JdbcDataSource source = new JdbcDataSource();
    source.setURL(url.safe());
    source.setUser(user != null ? user : url.hasOption("USER") ? null : "sa");
    source.setPassword(password != null ? password : url.hasOption("PASSWORD") ? null : "");
    return new H2Database(url, source, false);
  }

  /** Its url can't be given {@code async:}, so a thread that nobody interrupts does the I/O. */
  static Database open(H2Url url, DataSource source) {
    return new H2Database(url, source, true);
  }

  @Override
  void prepare() throws SQLException {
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
      if (++writeCount % WRITES_BETWEEN_COMPACTIONS == 0) {
        compact(open);
      }
      T result = transact(open, Dialect.H2, work);
      sync(open);
      return result;
    } catch (SQLException | Error e) {
      // H2 shuts the database when the disk or the heap is full. The next call opens it again.
      if (!open.isValid(0)) {
        disconnect();
      }
      throw e;
    }
  }

  private Connection connection() throws SQLException {
    if (connection != null) {
      return connection;
    }
    Connection opened = source.getConnection();
    try {
      for (String setting : SETTINGS) {
        new Sql(opened, Dialect.H2).execute(setting);
      }
      opened.setAutoCommit(false);
    } catch (SQLException e) {
      closeQuietly(opened);
      throw e;
    }
    connection = opened;
    return opened;
  }

  /**
   * Each commit is a chunk of the file, which one live page keeps from being reused. Moving such
   * pages is the background writer's job, and no SQL does it on an open database.
   */
  private static void compact(Connection open) throws SQLException {
    Session session = (Session) open.unwrap(JdbcConnection.class).getSession();
    MVStore file = session.getDatabase().getStore().getMvStore();
    try {
      file.compact(LEAST_FILL_PERCENT, COMPACTION_BYTES);
    } catch (RuntimeException e) {
      if (!(e.getCause() instanceof InterruptedException)) {
        throw new SQLException(e.getMessage(), e);
      }
      // It had not begun, and can wait for the next time.
      Thread.currentThread().interrupt();
    }
    sync(open);
  }

  private static void sync(Connection open) throws SQLException {
    new Sql(open, Dialect.H2).execute("CHECKPOINT SYNC");
  }

  private void disconnect() {
    if (connection != null) {
      closeQuietly(connection);
      connection = null;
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
