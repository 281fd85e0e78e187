package dev.veracity.store;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.JobStep;
import dev.veracity.core.store.JobStore;
import dev.veracity.core.store.Remark;
import dev.veracity.store.codec.OffsetCodec;
import dev.veracity.store.codec.ValueCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** Jobs, their parts and their remarks. */
final class JdbcJobStore implements JobStore {
  private static final int PAGE = 100;
  private static final String JOBS =
      "SELECT id, caller, profile, profile_hash, action, arguments, selection, terms, phase, lease, resumes, matched,"
          + " done_up_to, changed, skipped, failed, valid, start_time, end_time, rest_time, trial_waived FROM veracity_job WHERE ";
  private static final String DRAFT = " WHERE id = ? AND phase = 'DRAFT'";
  private static final String RUNNING = " WHERE id = ? AND phase = 'RUNNING'";

  private final Database database;

  JdbcJobStore(Database database) {
    this.database = database;
  }

  @Override
  public long create(JobOrder order, long lease, Instant now) {
    byte[] arguments = ValueCodec.encode(order.arguments());
    return database.write(
        sql -> {
          Counters counters = Counters.lock(sql);
          long id = counters.nextJob();
          counters.save(sql);
          sql.update(
              "INSERT INTO veracity_job (id, profile_key, caller, profile, profile_hash, action, arguments, selection,"
                  + " terms, phase, lease, start_time) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'DRAFT', ?, ?)",
              id,
              Sources.profileKey(order.profile()),
              order.caller(),
              order.profile(),
              order.profileHash(),
              order.action(),
              arguments,
              order.selection(),
              ValueCodec.encode(order.terms()),
              lease,
              now);
          return id;
        });
  }

  @Override
  public void addParts(long jobId, List<JobPart> parts) {
    long matched = parts.stream().mapToLong(part -> part.offsets().cardinality()).sum();
    List<Object[]> rows =
        parts.stream()
            .map(
                part ->
                    Sql.row(
                        jobId, part.blockId(), part.revision(), OffsetCodec.encode(part.offsets())))
            .collect(toList());
    database.change(
        sql -> {
          // If the draft was discarded meanwhile, confirm will say so.
          if (sql.update("UPDATE veracity_job SET matched = matched + ?" + DRAFT, matched, jobId)
              > 0) {
            sql.batch("INSERT INTO veracity_job_part VALUES (?, ?, ?, ?)", rows);
          }
        });
  }

  @Override
  public List<JobPart> parts(long jobId, long afterBlockId, int limit) {
    List<JobPart> parts =
        database.list(
            "SELECT block_id, revision, offsets FROM veracity_job_part WHERE job_id = ? AND block_id > ? ORDER BY job_id, block_id LIMIT ?",
            cells ->
                new JobPart(cells.number(), cells.integer(), OffsetCodec.decode(cells.bytes())),
            jobId,
            afterBlockId,
            limit);
    return parts.stream()
        .takeWhile(part -> part.blockId() < parts.get(0).blockId() + BlockStore.SPAN)
        .collect(toList());
  }

  @Override
  public boolean confirm(long jobId) {
    return changes("UPDATE veracity_job SET phase = 'RUNNING'" + DRAFT, jobId);
  }

  @Override
  public void discard(long jobId) {
    database.change(
        sql -> {
          if (sql.update("DELETE FROM veracity_job" + DRAFT, jobId) > 0) {
            sql.update("DELETE FROM veracity_job_part WHERE job_id = ?", jobId);
          }
        });
  }

  @Override
  public boolean takeOver(long jobId, long oldLease, long newLease) {
    return changes(
        "UPDATE veracity_job SET lease = ?, resumes = resumes + 1" + RUNNING + " AND lease = ?",
        newLease,
        jobId,
        oldLease);
  }

  @Override
  public boolean finish(long jobId, Job.Phase phase, Instant now) {
    return changes(
        "UPDATE veracity_job SET phase = ?, end_time = ?, skipped = matched - changed - failed"
            + " WHERE id = ? AND phase IN ('RUNNING', 'PAUSED', 'HELD')",
        phase,
        now,
        jobId);
  }

  @Override
  public boolean wake(long jobId, long lease) {
    return changes(
        "UPDATE veracity_job SET lease = ?" + RUNNING + " AND lease = ?",
        lease,
        jobId,
        Job.RESTING);
  }

  @Override
  public boolean rest(long jobId, long lease, Job.Phase phase, Instant now) {
    return changes(
        "UPDATE veracity_job SET lease = ?, phase = ?, rest_time = ?, resumes = 0"
            + RUNNING
            + " AND lease = ?",
        Job.RESTING,
        phase,
        now,
        jobId,
        lease);
  }

  @Override
  public boolean pause(long jobId) {
    return changes(
        "UPDATE veracity_job SET phase = 'PAUSED', lease = ?" + RUNNING, Job.RESTING, jobId);
  }

  @Override
  public boolean resume(long jobId, Job.Phase from) {
    return changes(
        "UPDATE veracity_job SET phase = 'RUNNING', trial_waived = (trial_waived OR phase = 'HELD') WHERE id = ? AND phase = ?",
        jobId,
        from);
  }

  private boolean changes(String update, Object... parameters) {
    return database.write(sql -> sql.update(update, parameters) > 0);
  }

  /** Whether the step still counts. If so, that holds until the commit. */
  static boolean lockRunning(Sql sql, JobStep step) throws SQLException {
    return sql.exists(
        sql.dialect().locking("SELECT 1 FROM veracity_job" + RUNNING + " AND lease = ?"),
        step.jobId(),
        step.lease());
  }

  static void advance(Sql sql, JobStep step) throws SQLException {
    List<Object[]> rows = new ArrayList<>();
    if (!step.remarks().isEmpty()) {
      long place =
          sql.list("SELECT remarks FROM veracity_job WHERE id = ?", Cells::number, step.jobId())
              .get(0);
      for (Remark remark : step.remarks()) {
        rows.add(
            Sql.row(
                step.jobId(),
                remark.blockId(),
                ++place,
                remark.failed(),
                remark.reason(),
                OffsetCodec.encode(remark.offsets()),
                ValueCodec.encode(remark.quotes())));
      }
    }
    sql.batch("INSERT INTO veracity_remark VALUES (?, ?, ?, ?, ?, ?, ?)", rows);
    JobCounts counts = step.counts();
    sql.update(
        "UPDATE veracity_job SET done_up_to = ?, changed = changed + ?, skipped = skipped + ?, failed = failed + ?,"
            + " valid = valid + ?, remarks = remarks + ? WHERE id = ?",
        step.doneUpTo(),
        counts.changed(),
        counts.skipped(),
        counts.failed(),
        counts.valid(),
        rows.size(),
        step.jobId());
  }

  @Nullable
  @Override
  public Job get(long jobId) {
    return database.first(JOBS + "id = ?", JdbcJobStore::read, jobId);
  }

  @Override
  public List<Job> list(@Nullable String profile, int limit) {
    if (profile == null) {
      return database.list(
          JOBS + "phase <> 'DRAFT' ORDER BY id DESC LIMIT ?", JdbcJobStore::read, limit);
    }
    return database.list(
        JOBS
            + "phase <> 'DRAFT' AND profile_key = ? AND profile = ? ORDER BY profile_key, id DESC LIMIT ?",
        JdbcJobStore::read,
        Sources.profileKey(profile),
        profile,
        limit);
  }

  @Override
  public List<Job> unfinished() {
    return database.list(JOBS + "phase IN ('DRAFT', 'RUNNING') ORDER BY id", JdbcJobStore::read);
  }

  @Override
  public void remarks(long jobId, Consumer<Remark> visitor) {
    long blockId = 0;
    long place = 0;
    List<Map.Entry<Long, Remark>> page;
    do {
      page =
          database.list(
              "SELECT place, block_id, failed, reason, offsets, quotes FROM veracity_remark WHERE job_id = ? AND block_id >= ?"
                  + " AND (block_id > ? OR place > ?) ORDER BY job_id, block_id, place LIMIT ?",
              cells ->
                  Map.entry(
                      cells.number(),
                      new Remark(
                          cells.number(),
                          cells.flag(),
                          cells.text(),
                          OffsetCodec.decode(cells.bytes()),
                          ValueCodec.decode(cells.bytes()))),
              jobId,
              blockId,
              blockId,
              place,
              PAGE);
      for (Map.Entry<Long, Remark> entry : page) {
        place = entry.getKey();
        blockId = entry.getValue().blockId();
        visitor.accept(entry.getValue());
      }
    } while (page.size() == PAGE);
  }

  private static Job read(Cells cells) throws SQLException {
    return new Job(
        cells.number(),
        new JobOrder(
            cells.text(),
            cells.text(),
            cells.text(),
            cells.text(),
            ValueCodec.decode(cells.bytes()),
            cells.text(),
            ValueCodec.decode(cells.bytes())),
        Job.Phase.valueOf(cells.text()),
        cells.number(),
        cells.integer(),
        cells.number(),
        cells.number(),
        new JobCounts(cells.number(), cells.number(), cells.number(), cells.number()),
        cells.time(),
        cells.optionalTime(),
        cells.optionalTime(),
        cells.flag());
  }
}
