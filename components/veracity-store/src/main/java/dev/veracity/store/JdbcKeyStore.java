package dev.veracity.store;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.store.KeyHolder;
import dev.veracity.core.store.KeyStore;
import dev.veracity.core.store.RowKey;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keys are indexed by their first 64 bits alone, which H2 needs no second tree for. The rare key
 * that shares those with another is new every time: it may leave twice, and is never lost.
 */
final class JdbcKeyStore implements KeyStore {
  /** H2 compares each row that it finds with the whole array. */
  private static final int KEYS_A_QUERY = 250;

  private static final int KEYS_A_COMMIT = 10_000;
  private static final String DELETE = "DELETE FROM veracity_key WHERE high = ? AND run_id = ?";
  private static final String EXPIRED =
      " FROM veracity_key k WHERE pool = ? AND key_time <= ?"
          + " AND NOT EXISTS (SELECT 1 FROM veracity_key_run r WHERE r.id = k.run_id)";

  private final Database database;

  JdbcKeyStore(Database database) {
    this.database = database;
  }

  @Override
  public Map<RowKey, KeyHolder> reserve(
      long run, long lease, long pool, Map<RowKey, Long> keys, Instant now) {
    List<Long> highs = keys.keySet().stream().map(RowKey::high).collect(Collectors.toList());
    return database.write(
        sql -> {
          lockOpen(sql, run, lease);
          Counters.lock(sql);
          Map<RowKey, KeyHolder> holders = new HashMap<>();
          Set<Long> taken = new HashSet<>();
          for (Found found : find(sql, highs)) {
            taken.add(found.key.high());
            holders.put(found.key, found.holder);
          }
          List<Object[]> rows = new ArrayList<>();
          keys.forEach(
              (key, recordId) -> {
                if (taken.add(key.high())) {
                  rows.add(
                      Sql.row(key.high(), key.low(), key.children(), recordId, run, now, pool));
                }
              });
          sql.batch("INSERT INTO veracity_key VALUES (?, ?, ?, ?, ?, ?, ?)", rows);
          return holders;
        });
  }

  private static List<Found> find(Sql sql, List<Long> highs) throws SQLException {
    List<Found> found = new ArrayList<>();
    for (int from = 0; from < highs.size(); from += KEYS_A_QUERY) {
      found.addAll(
          sql.list(
              "SELECT k.high, k.low, k.record_id, k.children, k.run_id, r.lease, r.withdrawn"
                  + " FROM veracity_key k LEFT JOIN veracity_key_run r ON r.id = k.run_id WHERE k.high = ANY(?)",
              Found::new,
              highs.subList(from, Math.min(highs.size(), from + KEYS_A_QUERY))));
    }
    return found;
  }

  private static void lockOpen(Sql sql, long run, long lease) throws SQLException {
    String query = sql.dialect().locking("SELECT withdrawn FROM veracity_key_run WHERE id = ?");
    Boolean withdrawn = sql.first(query, Cells::flag, run);
    if (withdrawn == null) {
      sql.update("INSERT INTO veracity_key_run VALUES (?, ?, FALSE)", run, lease);
    } else if (withdrawn) {
      throw new StoreException(
          "Another node took this run for dead and freed its keys. Try again.");
    }
  }

  @Override
  public void forget(long run, List<RowKey> keys) {
    List<Object[]> rows =
        keys.stream().map(key -> Sql.row(key.high(), run)).collect(Collectors.toList());
    database.change(
        sql -> {
          // The run's row comes first, as in a withdrawal, so that the two can't deadlock.
          if (sql.exists(
              sql.dialect().locking("SELECT 1 FROM veracity_key_run WHERE id = ?"), run)) {
            sql.batch(DELETE, rows);
          }
        });
  }

  @Override
  public void confirm(long run) {
    database.change(
        sql -> sql.update("DELETE FROM veracity_key_run WHERE id = ? AND NOT withdrawn", run));
  }

  @Override
  public void withdraw(long run) {
    boolean more = true;
    while (more) {
      more = database.write(sql -> withdrawSome(sql, run));
    }
  }

  /** The run's row goes last, so whoever finds it after a crash can carry on. */
  private static boolean withdrawSome(Sql sql, long run) throws SQLException {
    if (sql.update("UPDATE veracity_key_run SET withdrawn = TRUE WHERE id = ?", run) == 0) {
      return false;
    }
    List<Object[]> rows =
        sql.list(
            "SELECT high FROM veracity_key WHERE run_id = ? LIMIT ?",
            cells -> Sql.row(cells.number(), run),
            run,
            KEYS_A_COMMIT);
    sql.batch(DELETE, rows);
    if (rows.size() < KEYS_A_COMMIT) {
      sql.update("DELETE FROM veracity_key_run WHERE id = ?", run);
    }
    return rows.size() == KEYS_A_COMMIT;
  }

  @Override
  public long expire(long pool, Instant until) {
    long freed = 0;
    while (true) {
      List<Object[]> rows =
          database.list(
              "SELECT high, run_id" + EXPIRED + " LIMIT ?",
              cells -> Sql.row(cells.number(), cells.number()),
              pool,
              until,
              KEYS_A_COMMIT);
      if (rows.isEmpty()) {
        return freed;
      }
      database.change(
          sql -> {
            Counters.lock(sql);
            sql.batch(DELETE, rows);
          });
      freed += rows.size();
    }
  }

  @Override
  public long countExpired(long pool, Instant until) {
    return database.list("SELECT COUNT(*)" + EXPIRED, Cells::number, pool, until).get(0);
  }

  @Override
  public Map<Long, Long> open() {
    return database
        .list(
            "SELECT id, lease FROM veracity_key_run",
            cells -> Map.entry(cells.number(), cells.number()))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static final class Found {
    final RowKey key;
    final KeyHolder holder;

    Found(Cells cells) throws SQLException {
      key = new RowKey(cells.number(), cells.number(), 0);
      holder =
          new KeyHolder(
              cells.number(), cells.number(), cells.number(), cells.number(), cells.flag());
    }
  }
}
