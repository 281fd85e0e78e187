package dev.veracity.store.database;

import dev.veracity.core.file.OwnerOnly;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.h2.engine.Session;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;

/**
 * The file under an H2 connection, for what no SQL does. H2 writes each commit as a chunk, and uses
 * a chunk's space again once all of its pages have been replaced.
 */
final class H2File {
  /**
   * After a crash H2 follows a chain of up to 22 chunks to the newest. If one of them has been
   * overwritten it silently opens an older version, so dead chunks must stay for longer than that.
   */
  private static final int VERSIONS_TO_KEEP = 32;

  private static final int COMMITS_TO_FORGET = 4;
  private static final int WRITES_BETWEEN_COMPACTIONS = 32;
  private static final int LEAST_FILL_PERCENT = 60;
  private static final int COMPACTION_BYTES = 1 << 20;

  private final MVStore file;
  private long writes;

  H2File(Connection connection) throws SQLException {
    Session session = (Session) connection.unwrap(JdbcConnection.class).getSession();
    file = session.getDatabase().getStore().getMvStore();
    // H2 would also keep them for 45 s, in case the disk lags behind. Here every write is synced.
    file.setRetentionTime(0);
    if (!file.getStoreHeader().containsKey("clean")) {
      forgetDeadChunks();
    }
    file.setVersionsToKeep(VERSIONS_TO_KEEP);
  }

  /**
   * After a crash H2 frees the space of dead chunks but leaves them on its list. If the file were
   * closed like that, the next open would free their space a second time, with live data in it.
   * These empty commits take them off the list, and overwrite nothing.
   */
  private void forgetDeadChunks() throws SQLException {
    file.setVersionsToKeep(0);
    file.setReuseSpace(false);
    for (int i = 0; i < COMMITS_TO_FORGET; i++) {
      file.setStoreVersion(file.getStoreVersion());
      sync();
    }
    file.setReuseSpace(true);
  }

  /** Reads through H2's own channel, because closing another would release H2's lock. */
  static void copy(Connection connection, Path target) throws SQLException {
    Session session = (Session) connection.unwrap(JdbcConnection.class).getSession();
    try {
      Files.deleteIfExists(target);
      Files.createFile(target, OwnerOnly.newFile(target));
      try (OutputStream out = Files.newOutputStream(target)) {
        session.getDatabase().getStore().getInputStream().transferTo(out);
      }
    } catch (IOException e) {
      throw new SQLException(e.getMessage(), e);
    }
  }

  boolean isClosed() {
    return file.isClosed();
  }

  /** Moves live pages out of chunks that are mostly dead. */
  void compactIfDue() throws SQLException {
    if (++writes % WRITES_BETWEEN_COMPACTIONS != 0) {
      return;
    }
    try {
      if (file.compact(LEAST_FILL_PERCENT, COMPACTION_BYTES)) {
        file.sync();
      }
    } catch (RuntimeException e) {
      if (!(e.getCause() instanceof InterruptedException)) {
        throw new SQLException(e.getMessage(), e);
      }
      // It had not begun, and can wait for the next time.
      Thread.currentThread().interrupt();
    }
  }

  /** CHECKPOINT SYNC, without the compaction that makes that slow and fail on an interrupt. */
  void sync() throws SQLException {
    try {
      file.commit();
      file.sync();
    } catch (IllegalStateException e) {
      // The write is visible and may not be durable, so nothing may build on it.
      file.closeImmediately();
      throw new SQLException(e.getMessage(), e);
    }
  }
}
