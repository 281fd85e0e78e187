package dev.veracity.store;

import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;

/**
 * The last id of each kind. A row gives ids with no gaps, which a sequence doesn't, and its lock
 * makes a look before an insert atomic across nodes.
 *
 * <p>Writers never deadlock, because each takes its locks in this order: an open transaction or run
 * of keys, the counters, blocks by id, a job, tallies by digest.
 */
final class Counters {
  private long record;
  private long txn;
  private long job;
  private long activity;

  private Counters(Cells cells) throws SQLException {
    record = cells.number();
    txn = cells.number();
    job = cells.number();
    activity = cells.number();
  }

  static Counters lock(Sql sql) throws SQLException {
    String query =
        "SELECT record_id, txn_id, job_id, activity_id FROM veracity_counter WHERE id = 1";
    return sql.list(sql.dialect().locking(query), Counters::new).get(0);
  }

  long lastRecord() {
    return record;
  }

  /** The first of so many consecutive ids. */
  long nextRecords(int count) {
    record += count;
    return record - count + 1;
  }

  long nextTxn() {
    return ++txn;
  }

  long nextJob() {
    return ++job;
  }

  long nextActivity() {
    return ++activity;
  }

  void save(Sql sql) throws SQLException {
    sql.update(
        "UPDATE veracity_counter SET record_id = ?, txn_id = ?, job_id = ?, activity_id = ? WHERE id = 1",
        record,
        txn,
        job,
        activity);
  }
}
