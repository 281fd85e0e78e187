package dev.veracity.core.ingest;

import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Weight;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** One reading of one file: it sorts rows into bad ones, which it stores, and good ones. */
final class FileCheck {
  /** The source node of a file that could not be read. */
  static final String DECODER = "decoder";

  private final FileRun run;
  private final Spellings spellings;
  private final FileTransaction.Rows rows;
  private final Validator validator;
  private final ErrorTally errors;
  private final BitSet good = new BitSet();
  private long delivered;
  private long quarantined;

  FileCheck(FileRun run, Spellings spellings, FileTransaction.Rows rows, ErrorTally errors) {
    this.errors = errors;
    this.run = run;
    this.spellings = spellings;
    this.rows = rows;
    this.validator = Validator.of(run.order().type());
  }

  void check(Outlet outlet) {
    run.read(
        "Checking",
        row -> {
          int number = Math.toIntExact(row.number());
          if (!spellings.observe(row) || run.rowsLeft().get(number)) {
            return;
          }
          if (rows.holds(number)) {
            errors.addStoredBefore();
            quarantined++;
            return;
          }
          Message message = run.message(spellings.plain(row));
          Verdict checked = validator.check(run.scope(message));
          List<RecordError> misspelled = spellings.errors(row);
          Verdict verdict = checked.withErrors(misspelled);
          if (verdict.passed()) {
            good.set(number);
            outlet.offer(verdict.output().body());
          } else {
            errors.add(verdict.errors());
            quarantine(row, message, Failure.of(verdict.errors()));
          }
        });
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
            batch.add(row);
            if (batch.size() >= target.batchSize()
                || Page.isFull(0, weight.addAndGet(Weight.of(row.body())))) {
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

  RowCounts counts() {
    return new RowCounts(delivered, quarantined, 0);
  }

  private void deliver(List<SourceRow> batch, RowTarget target) {
    List<Body> outputs = new ArrayList<>(batch.size());
    for (SourceRow row : batch) {
      Body body = spellings.plain(row);
      outputs.add(
          validator.transforms()
              ? validator.check(run.scope(run.message(body))).output().body()
              : body);
    }
    target.deliver(
        outputs,
        (index, failure) -> {
          SourceRow row = batch.get(index);
          if (failure == null) {
            run.rowsLeft().set((int) row.number());
            delivered++;
          } else {
            errors.addRefusal(failure.errors());
            quarantine(row, run.message(spellings.plain(row)), failure);
          }
        });
  }

  private void quarantine(SourceRow row, Message message, Failure failure) {
    rows.add(
        new Reject(
            message, spellings.remembered(row, failure), row.number(), row.line(), run.facts(row)));
    quarantined++;
  }
}
