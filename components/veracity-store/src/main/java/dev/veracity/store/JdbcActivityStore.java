package dev.veracity.store;

import dev.veracity.core.store.Activity;
import dev.veracity.core.store.ActivityStore;
import dev.veracity.store.codec.ValueCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import java.sql.SQLException;
import java.util.List;
import javax.annotation.Nullable;

/** The log, in the order in which it was written. */
final class JdbcActivityStore implements ActivityStore {
  private static final String ENTRIES =
      "SELECT log_time, caller, profile, operation, subject, result FROM veracity_activity";

  private final Database database;

  JdbcActivityStore(Database database) {
    this.database = database;
  }

  @Override
  public void add(Activity activity) {
    byte[] result = ValueCodec.encode(activity.result());
    database.change(
        sql -> {
          Counters counters = Counters.lock(sql);
          sql.update(
              "INSERT INTO veracity_activity VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              counters.nextActivity(),
              Sources.profileKey(activity.profile()),
              activity.time(),
              activity.caller(),
              activity.profile(),
              activity.operation(),
              activity.subject(),
              result);
          counters.save(sql);
        });
  }

  @Override
  public List<Activity> list(@Nullable String profile, int limit) {
    if (profile == null) {
      // The ids have no gaps, so the newest are a range, and H2 need not sort the whole log.
      return database.list(
          ENTRIES + " WHERE id > (SELECT activity_id FROM veracity_counter) - ? ORDER BY id DESC",
          JdbcActivityStore::read,
          limit);
    }
    return database.list(
        ENTRIES + " WHERE profile_key = ? AND profile = ? ORDER BY profile_key, id DESC LIMIT ?",
        JdbcActivityStore::read,
        Sources.profileKey(profile),
        profile,
        limit);
  }

  private static Activity read(Cells cells) throws SQLException {
    return new Activity(
        cells.time(),
        cells.text(),
        cells.text(),
        cells.text(),
        cells.text(),
        ValueCodec.decode(cells.bytes()));
  }
}
