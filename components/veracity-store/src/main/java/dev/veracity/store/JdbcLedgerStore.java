package dev.veracity.store;

import dev.veracity.core.record.NewBlock;
import dev.veracity.core.store.Balance;
import dev.veracity.core.store.Lane;
import dev.veracity.core.store.LaneStep;
import dev.veracity.core.store.LedgerStore;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.annotation.Nullable;

/** Sets the counts of files and lanes against the tally of their records. */
final class JdbcLedgerStore implements LedgerStore {
  private static final String WAITS =
      "NOT deleted AND NOT delivered AND state IN ('NEW', 'UPDATED', 'PRE_DELETE')";
  private static final String BY_HAND = "NOT delivered AND state = 'REPROCESSED'";
  private static final String GONE =
      "NOT delivered AND state <> 'REPROCESSED' AND (deleted OR state = 'DELETE_APPROVED')";
  private static final String DIFFERENCE =
      "SUM(rows_read - sent - removed - waiting - reprocessed - gone)";

  /** The sums are in the order of {@link Balance.Term}. */
  private static final String BALANCES =
      "SELECT source_name, SUM(rows_read), SUM(sent), SUM(removed), SUM(waiting), SUM(reprocessed),"
          + " SUM(gone), SUM(by_hand), SUM(readings), SUM(batches), "
          + DIFFERENCE
          + " FROM (SELECT source_name, start_time AS active, rows_read, delivered AS sent, removed,"
          + " 0 AS waiting, 0 AS reprocessed, 0 AS gone, 0 AS by_hand, 1 AS readings, 0 AS batches"
          + " FROM veracity_txn WHERE profile = ? AND input_type = 'UDR' AND rows_read IS NOT NULL AND NOT staged"
          + " UNION ALL SELECT source_name, count_time, rows_read, delivered, removed, 0, 0, 0, 0, 0, 0"
          + " FROM veracity_lane WHERE profile = ?"
          + " UNION ALL SELECT source_name, hour_time, 0, 0, 0, "
          + String.join(
              ", ",
              sum("UDR", WAITS),
              sum("UDR", "(delivered OR state = 'REPROCESSED')"),
              sum("UDR", GONE),
              sum("UDR", BY_HAND),
              "0",
              sum("BATCH", WAITS))
          + " FROM veracity_tally WHERE profile_key = ? AND profile = ? AND NOT staged) terms"
          + " WHERE source_name <> '' AND (? OR source_name = ?) GROUP BY source_name"
          + " ORDER BY CASE WHEN "
          + DIFFERENCE
          + " = 0 THEN 1 ELSE 0 END, MAX(active) DESC, source_name LIMIT ?";

  private final Database database;

  JdbcLedgerStore(Database database) {
    this.database = database;
  }

  private static String sum(String inputType, String condition) {
    return "CASE WHEN input_type = '"
        + inputType
        + "' AND "
        + condition
        + " THEN records ELSE 0 END";
  }

  @Override
  public List<Long> capture(
      List<NewBlock> blocks, Function<List<Long>, List<LaneStep>> steps, Instant now) {
    List<EncodedBlock> encoded = EncodedBlock.of(blocks);
    return database.write(
        sql -> {
          List<Long> ids = encoded.isEmpty() ? List.of() : JdbcBlockStore.capture(sql, encoded);
          List<LaneStep> inOrder = new ArrayList<>(steps.apply(ids));
          inOrder.sort(Comparator.comparing(LaneStep::key));
          for (LaneStep step : inOrder) {
            advance(sql, step, now);
          }
          return ids;
        });
  }

  private static void advance(Sql sql, LaneStep step, Instant now) throws SQLException {
    List<Lane> found = lock(sql, step.key());
    if (found.isEmpty()) {
      sql.update(
          sql.dialect()
              .onConflict(
                  "INSERT INTO veracity_lane VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "DO NOTHING"),
          Sql.row(step.key(), step.profile(), step.source(), now, values(Lane.UNREAD)));
      found = lock(sql, step.key());
    }
    sql.update(
        "UPDATE veracity_lane SET count_time = ?, next_offset = ?, newest_stamp = ?, newest_record = ?,"
            + " rows_read = ?, delivered = ?, removed = ? WHERE lane_key = ?",
        Sql.row(now, values(step.applyTo(found.get(0))), step.key()));
  }

  private static List<Lane> lock(Sql sql, String key) throws SQLException {
    return sql.list(
        sql.dialect()
            .locking(
                "SELECT next_offset, newest_stamp, newest_record, rows_read, delivered, removed"
                    + " FROM veracity_lane WHERE lane_key = ?"),
        cells ->
            new Lane(
                cells.number(),
                cells.number(),
                cells.number(),
                cells.number(),
                cells.number(),
                cells.number()),
        key);
  }

  private static Object[] values(Lane lane) {
    return Sql.row(
        lane.nextOffset(),
        lane.newestStamp(),
        lane.newestRecord(),
        lane.read(),
        lane.delivered(),
        lane.removed());
  }

  @Override
  public List<Balance> balances(String profile, @Nullable String source, int limit) {
    return database.list(
        BALANCES,
        JdbcLedgerStore::balance,
        profile,
        profile,
        Sources.profileKey(profile),
        profile,
        source == null,
        Objects.toString(source, ""),
        limit);
  }

  private static Balance balance(Cells cells) throws SQLException {
    String source = cells.text();
    Map<Balance.Term, Long> terms = new EnumMap<>(Balance.Term.class);
    for (Balance.Term term : Balance.Term.values()) {
      terms.put(term, cells.number());
    }
    return new Balance(source, terms);
  }
}
