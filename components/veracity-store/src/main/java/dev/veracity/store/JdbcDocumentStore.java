package dev.veracity.store;

import dev.veracity.core.store.DocumentStore;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.Nullable;

/** Small named texts. They are written seldom, so writers simply take turns. */
final class JdbcDocumentStore implements DocumentStore {
  private static final String ONE = " FROM veracity_document WHERE folder = ? AND name = ?";

  private final Database database;

  JdbcDocumentStore(Database database) {
    this.database = database;
  }

  @Override
  public boolean put(String folder, String name, String text, boolean replace) {
    return database.write(
        sql -> {
          Counters.lock(sql);
          if (!replace && sql.exists("SELECT 1" + ONE, folder, name)) {
            return false;
          }
          sql.update("DELETE" + ONE, folder, name);
          sql.update("INSERT INTO veracity_document VALUES (?, ?, ?)", folder, name, text);
          return true;
        });
  }

  @Nullable
  @Override
  public String get(String folder, String name) {
    return database.first("SELECT content" + ONE, Cells::text, folder, name);
  }

  @Override
  public Map<String, String> list(String folder) {
    Map<String, String> texts = new TreeMap<>(JdbcProfileStore.ALPHABETICAL);
    database
        .list(
            "SELECT name, content FROM veracity_document WHERE folder = ?",
            cells -> Map.entry(cells.text(), cells.text()),
            folder)
        .forEach(entry -> texts.put(entry.getKey(), entry.getValue()));
    return texts;
  }

  @Override
  public boolean remove(String folder, String name) {
    return database.write(sql -> sql.update("DELETE" + ONE, folder, name) > 0);
  }
}
