package dev.veracity.store;

import dev.veracity.core.store.ProfileStore;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import java.util.Comparator;
import java.util.List;
import javax.annotation.Nullable;

/** The versions of profiles. The newest one that is not bare is current, or else the first. */
final class JdbcProfileStore implements ProfileStore {
  /** Names are sorted in Java, because each database has a collation of its own. */
  static final Comparator<String> ALPHABETICAL =
      String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

  private static final String KNOWN =
      "SELECT 1 FROM veracity_profile_version WHERE profile = ? AND hash = ?";

  private final Database database;

  JdbcProfileStore(Database database) {
    this.database = database;
  }

  @Override
  public void register(String name, String hash, String yaml) {
    add(name, hash, yaml, false);
  }

  @Override
  public void registerBare(String name, String hash, String yaml) {
    add(name, hash, yaml, true);
  }

  private void add(String name, String hash, String yaml, boolean bare) {
    // Nearly every start finds its version known, and then needs no lock and no sync.
    if (database.read(sql -> sql.exists(KNOWN, name, hash))) {
      return;
    }
    database.change(
        sql -> {
          Counters.lock(sql);
          if (!sql.exists(KNOWN, name, hash)) {
            int last =
                sql.list("SELECT MAX(id) FROM veracity_profile_version", Cells::integer).get(0);
            sql.update(
                "INSERT INTO veracity_profile_version VALUES (?, ?, ?, ?, ?)",
                last + 1,
                name,
                hash,
                bare,
                yaml);
          }
        });
  }

  @Nullable
  @Override
  public String current(String name) {
    return database.first(
        "SELECT yaml FROM veracity_profile_version WHERE profile = ? ORDER BY bare, CASE WHEN bare THEN id ELSE -id END LIMIT 1",
        Cells::text,
        name);
  }

  @Nullable
  @Override
  public String version(String hash) {
    return database.first(
        "SELECT yaml FROM veracity_profile_version WHERE hash = ? LIMIT 1", Cells::text, hash);
  }

  @Override
  public List<String> names() {
    List<String> names =
        database.list("SELECT DISTINCT profile FROM veracity_profile_version", Cells::text);
    names.sort(ALPHABETICAL);
    return names;
  }
}
