package dev.veracity.core.ingest;

import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Weight;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.validation.Score;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.annotation.Nullable;

/** One reading of one file: it sorts rows into bad ones, which it stores, and good ones. */
final class FileCheck {
  /** The source node of a file that could not be read. */
  static final String DECODER = "decoder";

  /** The source node of a file that a rule of its profile cancelled. */
  static final String VALIDATOR = "validator";

  private final FileRun run;
  private final Spellings spellings;
  private final FileTransaction.Rows rows;
  private final Validator validator;
  private final ErrorTally errors;
  private final BitSet good = new BitSet();
  private final FileDuplicates duplicates;
  private final Score score;
  @Nullable private CancelBatchException failure;
  private long rowsMet;
  private long delivered;
  private long quarantined;

  FileCheck(
      FileRun run,
      Spellings spellings,
      FileDuplicates duplicates,
      FileTransaction.Rows rows,
      ErrorTally errors) {
    this.errors = errors;
    this.run = run;
    this.spellings = spellings;
    this.duplicates = duplicates;
    this.score = new Score(run.order().type());
    this.rows = rows;
    this.validator = Validator.of(run.order().type());
  }

  void check(Outlet outlet) {
    run.read(
        "Checking",
        row -> {
          rowsMet++;
          if (spellings.observe(row)) {
            check(row, outlet);
          }
        });
  }

  /** Cancels a file that a row has failed, or that misses its criteria. */
  void requireSuccess() {
    CancelBatchException miss = failure != null ? failure : score.miss();
    if (miss != null) {
      throw miss;
    }
  }

  private void check(SourceRow row, Outlet outlet) {
    int number = Math.toIntExact(row.number());
    boolean left = run.rowsLeft().get(number);
    boolean done = left || rows.holds(number);
    if (left) {
      score.add(Handling.KEEP);
    } else if (done) {
      score.add(Handling.QUARANTINE);
      errors.addStoredBefore();
      quarantined++;
    }
    if (done && !duplicates.needsEveryRow()) {
      return;
    }
    Message message = run.message(spellings.plain(withChildren(row)));
    Verdict checked = validator.check(run.scope(message)).withErrors(spellings.errors(row));
    Verdict verdict = duplicates.judge(number, message.body(), checked, done);
    if (!done) {
      sort(row, message, verdict, outlet);
    }
  }

  private void sort(SourceRow row, Message message, Verdict verdict, Outlet outlet) {
    Handling handling = verdict.handling();
    score.add(handling);
    if (handling == Handling.KEEP) {
      good.set((int) row.number());
      outlet.offer(verdict.output().body());
    } else if (handling != Handling.REMOVE) {
      errors.add(verdict.errors());
    }
    if (handling == Handling.QUARANTINE) {
      quarantine(row, message, Failure.of(verdict.errors()));
    } else if (handling == Handling.FAIL && failure == null) {
      // Not yet: the rest of the file may prove a spelling in which this row is good.
      failure = Score.failure(row.number(), verdict);
    }
  }

  private SourceRow withChildren(SourceRow row) {
    Body body = duplicates.withChildren((int) row.number(), row.body());
    return body == row.body() ? row : new SourceRow(row.number(), row.table(), row.line(), body);
  }

  /** The rows that a target has, from this reading or an earlier one. */
  BitSet delivered() {
    BitSet all = (BitSet) good.clone();
    all.or(run.rowsLeft());
    return all;
  }

  long countedErrors() {
    return score.countedErrors();
  }

  void allDelivered() {
    delivered = good.cardinality();
  }

  void deliverTo(RowTarget target) {
    if (good.isEmpty()) {
      return;
    }
    List<SourceRow> batch = new ArrayList<>();
    AtomicLong weight = new AtomicLong();
    run.read(
        "Delivering",
        row -> {
          if (good.get((int) row.number())) {
            SourceRow whole = withChildren(row);
            batch.add(whole);
            if (batch.size() >= target.batchSize()
                || Page.isFull(0, weight.addAndGet(Weight.of(whole.body())))) {
              deliver(batch, target);
              batch.clear();
              weight.set(0);
            }
          }
        });
    if (!batch.isEmpty()) {
      deliver(batch, target);
    }
  }

  /** Every row that the reader gave, whatever became of it. */
  long rowsMet() {
    return rowsMet;
  }

  RowCounts counts() {
    return new RowCounts(delivered, quarantined, score.removed());
  }

  private void deliver(List<SourceRow> batch, RowTarget target) {
    List<SourceRow> leaving = new ArrayList<>(batch.size());
    List<Body> outputs = new ArrayList<>(batch.size());
    for (SourceRow row : batch) {
      Body output = spellings.plain(row);
      if (validator.transforms()) {
        Verdict verdict = validator.check(run.scope(run.message(output)));
        // What a transform looks up can have changed since the first reading.
        if (!verdict.passed()) {
          errors.add(verdict.errors());
          holdBack(row, Failure.of(verdict.errors()));
          continue;
        }
        output = verdict.output().body();
      }
      leaving.add(row);
      outputs.add(output);
    }
    if (!leaving.isEmpty()) {
      target.deliver(outputs, (index, refusal) -> note(leaving.get(index), refusal));
    }
  }

  private void note(SourceRow row, @Nullable Failure refusal) {
    if (refusal == null) {
      run.rowsLeft().set((int) row.number());
      delivered++;
    } else {
      errors.addRefusal(refusal.errors());
      holdBack(row, refusal);
    }
  }

  /** Quarantines a row that the first reading found good. */
  private void holdBack(SourceRow row, Failure why) {
    good.clear((int) row.number());
    quarantine(row, run.message(spellings.plain(row)), why);
  }

  private void quarantine(SourceRow row, Message message, Failure why) {
    rows.add(
        new Reject(
            message, spellings.remembered(row, why), row.number(), row.line(), run.facts(row)));
    quarantined++;
  }
}
