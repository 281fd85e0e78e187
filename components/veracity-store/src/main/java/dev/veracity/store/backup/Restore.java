package dev.veracity.store.backup;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.work.Progress;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import dev.veracity.store.database.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/**
 * Fills an empty store from a backup, in many small transactions. The first gives the counter's row
 * a negative id, and the last puts the backup's counter in its place. In between the store does not
 * open, and a node that has it open already can't take an id.
 */
public final class Restore {
  private static final String COUNTER = "veracity_counter";
  private static final String COUNTER_ID = "SELECT id FROM " + COUNTER;
  private static final int BYTES_AT_A_TIME = 1 << 20;

  private final Database database;
  private final BackupReader reader;
  private final Progress progress;
  private final int mark = ThreadLocalRandom.current().nextInt(Integer.MIN_VALUE, 0);

  private Restore(Database database, BackupReader reader, Progress progress) {
    this.database = database;
    this.reader = reader;
    this.progress = progress;
  }

  /** Checks the whole file before it opens the database. */
  public static void run(Path file, Supplier<Database> opener, Progress progress) {
    try {
      check(file);
      try (BackupReader reader = new BackupReader(file);
          Database database = opener.get()) {
        new Restore(database, reader, progress).load();
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Can't read " + file + ": " + e, e);
    }
  }

  /** Refuses a store whose restore has begun and not ended. */
  public static void requireWhole(Database database) {
    if (database.list(COUNTER_ID, Cells::integer).get(0) < 0) {
      throw new StoreException(
          "The store at "
              + database.name()
              + " is only partly restored. If no restore is running, run veracity restore again.");
    }
  }

  private static void check(Path file) throws IOException {
    try (BackupReader reader = new BackupReader(file)) {
      int layout = reader.verify();
      if (layout > Tables.layout()) {
        throw new UsageException(
            String.format(
                "The backup %s has layout %d, from a newer Veracity; this one knows up to %d. Upgrade Veracity.",
                file, layout, Tables.layout()));
      }
    }
  }

  private void load() throws IOException {
    Map<String, List<String>> tables = reader.begin();
    if (!tables.equals(database.read(Tables::columns))) {
      throw new UsageException(
          "The backup's tables differ from the store's. Restore it with the version of Veracity that wrote it.");
    }
    if (database.write(sql -> begin(sql, tables.keySet()))) {
      for (String table : tables.keySet()) {
        if (!table.equals(COUNTER)) {
          step(sql -> sql.update("TRUNCATE TABLE " + table));
        }
      }
    }
    List<Object[]> counter = new ArrayList<>();
    for (Map.Entry<String, List<String>> table : tables.entrySet()) {
      String insert = insert(table.getKey(), table.getValue().size());
      for (boolean more = true; more; ) {
        List<Object[]> rows = new ArrayList<>();
        more = read(table.getValue().size(), rows);
        if (table.getKey().equals(COUNTER)) {
          counter.addAll(rows);
        } else if (!rows.isEmpty()) {
          step(sql -> sql.batch(insert, rows));
          progress.update("Restoring", reader.position(), reader.size());
        }
      }
    }
    // The file may have changed since it was checked.
    reader.end();
    step(
        sql -> {
          sql.update("DELETE FROM " + COUNTER);
          sql.batch(insert(COUNTER, counter.get(0).length), counter);
        });
  }

  /** Marks the store, and tells whether an earlier restore has left rows in it. */
  private boolean begin(Sql sql, Set<String> tables) throws SQLException {
    boolean begunBefore = lockCounter(sql) < 0;
    for (String table : tables) {
      if (!begunBefore
          && !table.equals(COUNTER)
          && sql.exists("SELECT 1 FROM " + table + " LIMIT 1")) {
        throw new UsageException(
            "The store at "
                + database.name()
                + " is not empty. Restore to a new home folder, or to an empty database or schema.");
      }
    }
    sql.update("UPDATE " + COUNTER + " SET id = ?", mark);
    return begunBefore;
  }

  /** Adds as many rows as one transaction takes, and tells whether the table may have more. */
  private boolean read(int columns, List<Object[]> rows) throws IOException {
    long end = reader.position() + BYTES_AT_A_TIME;
    while (reader.position() < end) {
      Object[] row = reader.row(columns);
      if (row == null) {
        return false;
      }
      rows.add(row);
    }
    return true;
  }

  private void step(Database.Action action) {
    database.change(
        sql -> {
          if (lockCounter(sql) != mark) {
            throw new StoreException(
                "Another restore has taken over the store at "
                    + database.name()
                    + ". Let it finish.");
          }
          action.run(sql);
        });
  }

  /** A lock that waited for another restore's last step finds no row, and the store is whole. */
  private static int lockCounter(Sql sql) throws SQLException {
    Integer id = sql.first(sql.dialect().locking(COUNTER_ID), Cells::integer);
    return id == null ? 1 : id;
  }

  private static String insert(String table, int columns) {
    return "INSERT INTO "
        + table
        + " VALUES ("
        + String.join(", ", Collections.nCopies(columns, "?"))
        + ")";
  }
}
