package dev.veracity.store.backup;

import dev.veracity.core.work.Progress;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Tables;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Writes every row of every table, as they were at one moment. */
public final class Backup {
  private Backup() {}

  public static void write(Database database, OutputStream out, Progress progress)
      throws IOException {
    BackupWriter writer = new BackupWriter(out, progress);
    try {
      database.snapshot(
          sql -> {
            Map<String, List<String>> tables = Tables.columns(sql);
            unchecked(() -> writer.begin(Tables.layout(), tables));
            for (String table : tables.keySet()) {
              Tables.forEachRow(sql, table, row -> unchecked(() -> writer.row(row)));
              unchecked(writer::endTable);
            }
          });
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    writer.end();
  }

  private static void unchecked(Writing writing) {
    try {
      writing.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private interface Writing {
    void run() throws IOException;
  }
}
