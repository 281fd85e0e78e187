package dev.veracity.store.database;

import dev.veracity.core.store.Leases;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/**
 * Leases that other nodes can see. A node is alive while it holds an advisory lock, which the
 * server drops when the process dies, and while its heartbeat is fresh, which ends when it hangs.
 * The heartbeat also says which leases it has let go, so taking one costs no write. Its times are
 * the server's, so the nodes' clocks may differ.
 */
final class PostgresLeases implements Leases {
  private static final Duration LIFETIME = Duration.ofMinutes(1);
  private static final Duration BEAT = Duration.ofSeconds(1);

  /** A restart of the server drops every lock. The living have this long to take theirs again. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final Duration FORGET_AFTER = Duration.ofDays(1);

  /** The first half of the lock's key: "VERA". */
  private static final int NODE_LOCK = 0x56455241;

  private static final String HAS_LOCK =
      "EXISTS (SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND granted AND objsubid = 2"
          + " AND classid::bigint = "
          + NODE_LOCK
          + " AND objid::bigint = %s)";

  /**
   * No row if the lease was let go. Otherwise true if its node is alive, or if that can't be told
   * yet: the server has just started, or the node that asks has lost its own lock too.
   */
  private static final String MAY_BE_ALIVE =
      "SELECT (beat_time > now() - "
          + interval(LIFETIME)
          + " AND "
          + String.format(HAS_LOCK, "n.id")
          + ") OR (beat_time < pg_postmaster_start_time() AND now() < pg_postmaster_start_time() + "
          + interval(GRACE)
          + ") OR (? AND NOT "
          + String.format(HAS_LOCK, "?")
          + ") FROM veracity_node n WHERE id = ? AND (last_lease < ? OR ? = ANY(held))";

  private final Database database;
  private final DataSource source;
  private final Clock clock;
  private final OwnLeases own = new OwnLeases();
  @Nullable private volatile ScheduledExecutorService heart;
  @Nullable private Connection connection;
  @Nullable private volatile Instant reconnected;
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
    Boolean mayBeAlive =
        database.first(MAY_BE_ALIVE, Cells::flag, heart != null, own.node(), node, lease, lease);
    return mayBeAlive != null && (mayBeAlive || hasJustReconnected());
  }

  /** Covers what the server's start time does not show: a failover, or a long recovery. */
  private boolean hasJustReconnected() {
    Instant time = reconnected;
    return time != null && Duration.between(time, clock.instant()).abs().compareTo(GRACE) < 0;
  }

  private static String interval(Duration duration) {
    return "interval '" + duration.toSeconds() + " seconds'";
  }

  private synchronized void start() {
    if (heart != null) {
      return;
    }
    database.change(
        sql ->
            sql.update(
                "DELETE FROM veracity_node WHERE beat_time < now() - " + interval(FORGET_AFTER)));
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
        reconnected = heart == null ? null : clock.instant();
        // Shared, because the server may not have noticed yet that the last session is gone.
        new Sql(connection, Dialect.POSTGRESQL)
            .exists("SELECT pg_advisory_lock_shared(?, ?)", NODE_LOCK, own.node());
      }
      new Sql(connection, Dialect.POSTGRESQL)
          .update(
              "INSERT INTO veracity_node VALUES (?, now(), ?, ?) ON CONFLICT (id) DO UPDATE SET"
                  + " beat_time = excluded.beat_time, last_lease = excluded.last_lease, held = excluded.held",
              Sql.row(own.node(), own.snapshot()));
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
