package dev.veracity.core.ingest;

import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.duplicate.Reservation;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.Layout;
import dev.veracity.core.file.RowHandler;
import dev.veracity.core.file.RowReader;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.store.RowCounts;
import java.io.File;
import java.time.Instant;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** One file on its way through an ingest. It ends committed, or cancelled with nothing stored. */
final class FileRun {
  private static final int MAX_REMARKS = 100;

  private final IngestOrder order;
  private final InputFile file;
  private final Map<String, Object> headers;
  private final BitSet rowsLeft;
  private final Intake intake;
  private final Instant now;
  private final String fileState;
  private final Set<String> passedOver = new LinkedHashSet<>();
  private Map<String, Object> entryFacts = Map.of();

  /** The rows that have left are skipped, and the set grows as more leave. */
  FileRun(
      IngestOrder order,
      InputFile file,
      Map<String, Object> headers,
      BitSet rowsLeft,
      Instant now) {
    this.order = order;
    this.file = file;
    this.headers = headers;
    this.rowsLeft = rowsLeft;
    this.intake = intake(order, file, InputType.UDR);
    this.now = now;
    this.fileState = stateOf(file);
  }

  static Intake intake(IngestOrder order, InputFile file, InputType inputType) {
    RecordType type = order.type();
    return new Intake(
        order.profile(),
        new Source(
            order.profile().name(),
            inputType,
            type == null ? null : type.name(),
            order.workflow(),
            file.name(),
            false));
  }

  /**
   * The result of a cancelled file has no batch yet.
   *
   * @param released whether someone has asked for this batch, so that it is no duplicate file
   */
  FileResult run(Capture capture, Outlet outlet, Reservation keys, boolean released) {
    int leftBefore = rowsLeft.cardinality();
    Spellings spellings = new Spellings(order.type());
    Supplier<String> node = () -> FileCheck.VALIDATOR;
    ErrorTally errors = new ErrorTally();
    outlet.begin();
    try (FileDuplicates duplicates = new FileDuplicates(order, keys, rowsLeft)) {
      CancelBatchException repeat = keys.reserveFile(order.profile(), order.type(), file.hash());
      if (repeat != null && !released) {
        throw repeat;
      }
      while (true) {
        errors = new ErrorTally();
        try (FileTransaction transaction = capture.begin(order.caller(), intake, file.hash())) {
          FileCheck check =
              new FileCheck(this, spellings, duplicates, transaction.rows(intake, ""), errors);
          node = () -> FileCheck.DECODER;
          check.check(outlet);
          if (!spellings.settle()) {
            duplicates.startOver();
          } else if (duplicates.settle()) {
            node = () -> FileCheck.VALIDATOR;
            check.requireSuccess();
            node = outlet::cancellingNode;
            outlet.deliver(check);
            duplicates.rememberOnly(check.delivered());
            transaction.commit(check.rowsMet() - leftBefore, check.counts());
            return FileResult.read(
                file.name(), check.counts(), check.countedErrors(), errors, passedOver);
          }
        }
        outlet.takeBack();
        outlet.begin();
      }
    } catch (CancelBatchException e) {
      outlet.takeBack();
      keys.withdraw();
      long left = (long) rowsLeft.cardinality() - leftBefore;
      countRowsThatLeft(capture, left);
      Failure failure =
          BatchMarks.cancellation(
              e.getErrorCode(), Objects.toString(e.getMessage(), ""), node.get(), rowsLeft);
      return FileResult.cancelled(file.name(), left, errors, failure);
    }
  }

  /** The replay of a cancelled file skips them, so this is the only reading that can count them. */
  private void countRowsThatLeft(Capture capture, long rows) {
    if (rows > 0) {
      try (FileTransaction transaction = capture.begin(order.caller(), intake, file.hash())) {
        transaction.commit(rows, new RowCounts(rows, 0, 0));
      }
    }
  }

  IngestOrder order() {
    return order;
  }

  BitSet rowsLeft() {
    return rowsLeft;
  }

  Message message(Body body) {
    return new Message(body, headers);
  }

  Scope scope(Message message) {
    return intake.scope(message, now);
  }

  /** Names the entry, for a row of an archive. */
  Map<String, Object> facts(SourceRow row) {
    if (!row.table().equals(entryFacts.getOrDefault("entry", file.name()))) {
      entryFacts = Map.of("entry", row.table());
    }
    return entryFacts;
  }

  void read(String step, RowHandler handler) {
    String title = step + " " + file.name();
    try {
      RowReader.read(
          file,
          Layout.of(order.type()),
          handler,
          this::remark,
          done -> {
            // After each read from the disk, so that no row is delivered that was not checked.
            requireUnchanged();
            order.progress().update(title, done, file.size());
          });
    } catch (CancelBatchException e) {
      // Half of a file that is still being written looks damaged, and is not.
      requireUnchanged();
      throw e;
    }
  }

  private void remark(String remark) {
    if (passedOver.size() < MAX_REMARKS) {
      passedOver.add(remark);
    }
  }

  private void requireUnchanged() {
    if (!fileState.equals(stateOf(file))) {
      throw new UsageException(
          file.name()
              + " changed while it was being read, so none of it was stored. Write a file under another name and rename it when it is complete.");
    }
  }

  private static String stateOf(InputFile file) {
    File onDisk = file.path().toFile();
    return onDisk.length() + " bytes at " + onDisk.lastModified();
  }
}
