package dev.veracity.store;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Tally;
import dev.veracity.core.record.TallyKey;
import dev.veracity.core.record.Total;
import dev.veracity.store.codec.ValueCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A tally that is ready to be added to the stored one. */
final class Tallies {
  private static final String KEY =
      Sources.COLUMNS + ", hour_time, state, pending, delivered, deleted, error_code";

  private final Tally tally;
  private final Map<String, TallyKey> byDigest = new TreeMap<>();

  Tallies(Tally tally) {
    this.tally = tally;
    Stream.of(tally.counts(), tally.deliveries(), tally.failures())
        .flatMap(counts -> counts.keySet().stream())
        .distinct()
        .forEach(key -> byDigest.put(digest(key), key));
  }

  void add(Sql sql) throws SQLException {
    for (Map.Entry<String, TallyKey> entry : byDigest.entrySet()) {
      TallyKey key = entry.getValue();
      Object[] row =
          Sql.row(
              tally.counts().getOrDefault(key, 0L),
              tally.deliveries().getOrDefault(key, 0L),
              tally.failures().getOrDefault(key, 0L),
              Sources.profileKey(key.source().profile()),
              entry.getKey());
      String update =
          "UPDATE veracity_tally SET records = records + ?, deliveries = deliveries + ?, failures = failures + ?"
              + " WHERE profile_key = ? AND digest = ?";
      if (sql.update(update, row) == 0) {
        sql.update(
            sql.dialect()
                .onConflict(
                    "INSERT INTO veracity_tally (records, deliveries, failures, profile_key, digest, "
                        + KEY
                        + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    "(profile_key, digest) DO UPDATE SET records = veracity_tally.records + excluded.records,"
                        + " deliveries = veracity_tally.deliveries + excluded.deliveries,"
                        + " failures = veracity_tally.failures + excluded.failures"),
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

  static List<Total> totals(Database database, String profile) {
    String by = "input_type, state, pending, deleted, error_code";
    return database.list(
        "SELECT "
            + by
            + ", SUM(records), SUM(deliveries), SUM(failures) FROM veracity_tally"
            + " WHERE profile_key = ? AND profile = ? GROUP BY "
            + by,
        cells ->
            new Total(
                InputType.valueOf(cells.text()),
                State.valueOf(cells.text()),
                cells.flag(),
                cells.flag(),
                cells.text(),
                cells.number(),
                cells.number(),
                cells.number()),
        Sources.profileKey(profile),
        profile);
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
