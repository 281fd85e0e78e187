package dev.veracity.store;

import dev.veracity.core.record.State;
import dev.veracity.core.record.Tally;
import dev.veracity.core.record.TallyKey;
import dev.veracity.store.codec.ValueCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A tally that is ready to be added to the stored one. */
final class Tallies {
  private static final String KEY =
      Sources.COLUMNS + ", hour_time, state, pending, delivered, deleted, error_code";

  private final Map<String, Map.Entry<TallyKey, Long>> byDigest = new TreeMap<>();

  Tallies(Tally tally) {
    tally.counts().forEach((key, count) -> byDigest.put(digest(key), Map.entry(key, count)));
  }

  void add(Sql sql) throws SQLException {
    for (Map.Entry<String, Map.Entry<TallyKey, Long>> entry : byDigest.entrySet()) {
      TallyKey key = entry.getValue().getKey();
      Object[] row =
          Sql.row(
              entry.getValue().getValue(),
              Sources.profileKey(key.source().profile()),
              entry.getKey());
      String update =
          "UPDATE veracity_tally SET records = records + ? WHERE profile_key = ? AND digest = ?";
      if (sql.update(update, row) == 0) {
        sql.update(
            sql.dialect()
                .onConflict(
                    "INSERT INTO veracity_tally (records, profile_key, digest, "
                        + KEY
                        + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    "(profile_key, digest) DO UPDATE SET records = veracity_tally.records + excluded.records"),
            Sql.row(row, values(key)));
      }
    }
  }

  static Tally of(Database database, String profile) {
    Tally tally = new Tally();
    database
        .list(
            "SELECT "
                + KEY
                + ", records FROM veracity_tally WHERE profile_key = ? AND profile = ? AND records <> 0",
            cells -> Map.entry(read(cells), cells.number()),
            Sources.profileKey(profile),
            profile)
        .forEach(entry -> tally.add(entry.getKey(), entry.getValue()));
    return tally;
  }

  private static Object[] values(TallyKey key) {
    return Sql.row(
        Sources.values(key.source()),
        key.hour(),
        key.state(),
        key.pending(),
        key.delivered(),
        key.deleted(),
        key.errorCode());
  }

  private static TallyKey read(Cells cells) throws SQLException {
    return new TallyKey(
        Sources.read(cells),
        cells.time(),
        State.valueOf(cells.text()),
        cells.flag(),
        cells.flag(),
        cells.flag(),
        cells.text());
  }

  /** The key itself can be longer than PostgreSQL will index. */
  private static String digest(TallyKey key) {
    Object[] values = values(key);
    Arrays.setAll(
        values, i -> values[i] instanceof Enum ? ((Enum<?>) values[i]).name() : values[i]);
    return ValueCodec.digest(Arrays.asList(values));
  }
}
