package dev.veracity.store.database;

import dev.veracity.core.store.Leases;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/**
 * Leases that other nodes can see. A node is alive while it holds an advisory lock, which the
 * server drops when the process dies, and while its heartbeat is fresh, which ends when it hangs.
 * The heartbeat also says which leases it has let go, so taking one costs no write.
 */
final class PostgresLeases implements Leases {
  private static final Duration LIFETIME = Duration.ofMinutes(1);
  private static final Duration BEAT = Duration.ofSeconds(1);

  /** The first half of the lock's key: "VERA". */
  private static final int NODE_LOCK = 0x56455241;

  private final Database database;
  private final DataSource source;
  private final Clock clock;
  private final OwnLeases own = new OwnLeases();
  @Nullable private volatile ScheduledExecutorService heart;
  @Nullable private Connection connection;
  private boolean closed;

  PostgresLeases(Database database, DataSource source, Clock clock) {
    this.database = database;
    this.source = source;
    this.clock = clock;
  }

  @Override
  public long take() {
    if (heart == null) {
      start();
    }
    return own.take();
  }

  @Override
  public void letGo(long lease) {
    own.letGo(lease);
  }

  @Override
  public boolean isHeld(long lease) {
    int node = OwnLeases.nodeOf(lease);
    if (node == own.node()) {
      return own.isHeld(lease);
    }
    String query =
        "SELECT 1 FROM veracity_node n JOIN pg_locks l ON l.locktype = 'advisory' AND l.granted"
            + " AND l.objsubid = 2 AND l.classid::bigint = ? AND l.objid::bigint = n.id"
            + " WHERE n.id = ? AND n.expiry_time > ? AND (n.last_lease < ? OR ? = ANY(n.held))";
    return database.read(sql -> sql.exists(query, NODE_LOCK, node, clock.instant(), lease, lease));
  }

  private synchronized void start() {
    if (heart != null) {
      return;
    }
    database.change(
        sql -> sql.update("DELETE FROM veracity_node WHERE expiry_time < ?", clock.instant()));
    boolean interrupted = Thread.interrupted();
    try {
      beat();
    } catch (SQLException e) {
      throw Failures.of(database.name(), e);
    } finally {
      Database.restore(interrupted);
    }
    ScheduledExecutorService started =
        Executors.newSingleThreadScheduledExecutor(Database.daemon("veracity-heartbeat"));
    started.scheduleWithFixedDelay(
        this::tryBeat, BEAT.toMillis(), BEAT.toMillis(), TimeUnit.MILLISECONDS);
    heart = started;
  }

  private void tryBeat() {
    try {
      beat();
    } catch (SQLException | RuntimeException e) {
      // Callers hear of an outage from their own calls. The next beat connects and locks again.
      System.getLogger(PostgresLeases.class.getName())
          .log(System.Logger.Level.DEBUG, "No heartbeat", e);
    }
  }

  private synchronized void beat() throws SQLException {
    if (closed) {
      throw database.closed();
    }
    try {
      if (connection == null) {
        connection = source.getConnection();
        connection.setAutoCommit(true);
        // Shared, because the server may not have noticed yet that the last session is gone.
        new Sql(connection, Dialect.POSTGRESQL)
            .exists("SELECT pg_advisory_lock_shared(?, ?)", NODE_LOCK, own.node());
      }
      new Sql(connection, Dialect.POSTGRESQL)
          .update(
              "INSERT INTO veracity_node VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                  + " expiry_time = excluded.expiry_time, last_lease = excluded.last_lease, held = excluded.held",
              Sql.row(own.node(), clock.instant().plus(LIFETIME), own.snapshot()));
    } catch (SQLException e) {
      disconnect();
      throw e;
    }
  }

  private void disconnect() {
    Connection open = connection;
    connection = null;
    if (open != null) {
      // A pool would keep the session, and the lock with it.
      Database.closeQuietly(
          () ->
              new Sql(open, Dialect.POSTGRESQL)
                  .exists("SELECT pg_advisory_unlock_shared(?, ?)", NODE_LOCK, own.node()));
      Database.closeQuietly(open);
    }
  }

  synchronized void close() {
    closed = true;
    ScheduledExecutorService started = heart;
    if (started != null) {
      started.shutdown();
    }
    disconnect();
  }
}
