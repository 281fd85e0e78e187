package dev.veracity.store;

import dev.veracity.core.store.Echo;
import dev.veracity.core.store.EchoStore;
import dev.veracity.store.database.Database;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table of echoes. */
final class JdbcEchoStore implements EchoStore {
  private static final int DIGESTS_PER_QUERY = 1000;

  private final Database database;

  JdbcEchoStore(Database database) {
    this.database = database;
  }

  @Override
  public boolean add(String digest, Echo echo) {
    return database.write(
        sql -> {
          String insert =
              sql.dialect()
                  .onConflict("INSERT INTO veracity_echo VALUES (?, ?, ?, ?)", "DO NOTHING");
          return !sql.exists("SELECT 1 FROM veracity_echo WHERE digest = ?", digest)
              && sql.update(insert, digest, echo.blockId(), echo.offset(), echo.attempts()) == 1;
        });
  }

  @Override
  public Map<String, Echo> find(List<String> digests) {
    Map<String, Echo> found = new HashMap<>();
    for (int from = 0; from < digests.size(); from += DIGESTS_PER_QUERY) {
      List<String> some = digests.subList(from, Math.min(digests.size(), from + DIGESTS_PER_QUERY));
      database
          .list(
              "SELECT digest, block_id, place, attempts FROM veracity_echo WHERE digest IN ("
                  + String.join(", ", Collections.nCopies(some.size(), "?"))
                  + ")",
              cells ->
                  Map.entry(
                      cells.text(), new Echo(cells.number(), cells.integer(), cells.integer())),
              some.toArray())
          .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
    }
    return found;
  }
}
