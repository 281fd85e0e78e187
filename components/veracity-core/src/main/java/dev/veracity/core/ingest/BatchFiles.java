package dev.veracity.core.ingest;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Batches;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.Layout;
import dev.veracity.core.file.RowReader;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Hashes;
import java.io.InputStream;
import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Lets people take the file of a batch out, and put a corrected one in its place. */
public final class BatchFiles {
  private final Store store;
  private final Capture capture;
  private final Batches batches;
  private final ActivityLog log;
  private final Clock clock;

  public BatchFiles(Store store, Capture capture, Batches batches, ActivityLog log, Clock clock) {
    this.store = store;
    this.capture = capture;
    this.batches = batches;
    this.log = log;
    this.clock = clock;
  }

  /** The bytes of a batch that a search gave this caller. */
  public InputStream download(Caller caller, Profile profile, StoredRecord batch) {
    requireBatch(batch);
    Mask.of(caller, profile).requireNone("A batch's file");
    log.add(caller.name(), batch.source().profile(), "download", "batch " + batch.id(), Map.of());
    return batches.open(batch);
  }

  /**
   * Makes the batch {@code UPDATED}. Its replay still skips the rows that had left, so those must
   * be where they were, unless it is to be read {@code fromStart}.
   */
  public void replace(
      Caller caller, Profile profile, StoredRecord batch, InputFile file, boolean fromStart) {
    caller.require(Role.OPERATOR, profile.name());
    caller.requireUnrestricted(profile, "body");
    requireBatch(batch);
    if (batch.status().isPending() || !batch.status().state().isOpen()) {
      throw new UsageException(
          "Batch "
              + batch.id()
              + " is "
              + (batch.status().isPending() ? "released" : batch.status().state())
              + ". Only a NEW or UPDATED one that is not released can be replaced.");
    }
    BitSet left = BatchMarks.rowsLeft(batch.status());
    if (!fromStart
        && !left.isEmpty()
        && !digest(file, left).equals(batches.withCopy(batch, old -> digest(old, left)))) {
      throw new UsageException(
          left.cardinality()
              + " rows of batch "
              + batch.id()
              + " were delivered before it was cancelled, and the new file does not have them in the same places. Keep those rows as they were, or replace it from the start to deliver every row.");
    }

    Message message;
    try (FileTransaction transaction =
        capture.begin(caller, new Intake(profile, batch.source()), file.hash())) {
      message = batch.message().withBody(transaction.write(file));
      transaction.commit(new RowCounts(0, 0, 0));
    }
    BlockEdit edit = new BlockEdit(batch.block(), "replace", 0, caller.name(), clock.instant());
    Map<String, String> marks =
        fromStart ? BatchMarks.fromStart(batch.status()) : batch.status().marks();
    edit.set(
        batch.offset(),
        batch.status().toBuilder().state(State.UPDATED).errors(List.of()).tried(false).marks(marks),
        message);
    if (store.blocks().save(List.of(edit.toUpdate()), null) != BlockStore.Saved.DONE) {
      throw new UsageException(
          "Batch " + batch.id() + " was changed by someone else meanwhile. Look at it again.");
    }
    log.add(
        caller.name(),
        profile.name(),
        "replace",
        "batch " + batch.id(),
        Map.of("bytes", file.size()));
  }

  private static String digest(InputFile file, BitSet rows) {
    AtomicReference<String> digest = new AtomicReference<>("");
    try {
      RowReader.read(
          file,
          Layout.ANY,
          row -> {
            if (rows.get(Math.toIntExact(row.number()))) {
              digest.updateAndGet(soFar -> Hashes.of(soFar, Json.write(row.body().payload())));
            }
          },
          done -> {});
    } catch (CancelBatchException e) {
      throw new UsageException(file.name() + " can't be read: " + e.getMessage(), e);
    }
    return Objects.requireNonNull(digest.get());
  }

  private static void requireBatch(StoredRecord record) {
    if (record.source().inputType() != InputType.BATCH) {
      throw new UsageException(record.id() + " is a record, not a batch.");
    }
  }
}
