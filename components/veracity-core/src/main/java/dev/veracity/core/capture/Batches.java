package dev.veracity.core.capture;

import dev.veracity.core.access.Caller;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Cancelled files. The same bytes in the same workflow are one batch, however often they come. */
public final class Batches {
  private final Store store;
  private final Capture capture;
  private final Clock clock;

  public Batches(Store store, Capture capture, Clock clock) {
    this.store = store;
    this.capture = capture;
    this.clock = clock;
  }

  /**
   * Stores a file whole, and gives the batch's id once it is durable. If it is a batch already,
   * that one has failed again.
   *
   * @param intake one for batches
   * @param failure made by {@link BatchMarks#cancellation}
   */
  public long keep(
      Caller caller, Intake intake, InputFile file, Map<String, Object> headers, Failure failure) {
    try (FileTransaction transaction = capture.begin(caller, intake, file.hash())) {
      long known = idOf(intake, file);
      if (known != 0 && change(known, caller, "failed", failure::replayed)) {
        return known;
      }
      Message message = new Message(transaction.write(file), headers);
      transaction.rows(intake, "").add(new Reject(message, failure, 0, 0, Map.of()));
      transaction.commit(new RowCounts(0, 0, 0));
      return idOf(intake, file);
    }
  }

  /** The id of the batch that holds this file, or 0. */
  public long idOf(Intake intake, InputFile file) {
    AtomicLong id = new AtomicLong();
    store.blocks().rowsOf(intake.sourceKey(file.hash()), (row, recordId) -> id.set(recordId));
    return id.get();
  }

  /** Notes that a batch's file came again and was read to its end, so no one need replay it. */
  public void markRead(long batchId, Caller caller) {
    change(batchId, caller, "delivered", Status::accepted);
  }

  /** The bytes of a batch, streamed from the store. */
  public InputStream open(StoredRecord batch) {
    return store.transactions().readFile(((FileBody) batch.message().body()).fileId());
  }

  /** Lends a temporary copy of a batch's file, under its own name. */
  public <T> T withCopy(StoredRecord batch, Function<InputFile, T> reader) {
    try (InputStream bytes = open(batch)) {
      return InputFile.spool(bytes, batch.source().name(), reader);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Could not read batch " + batch.id() + ": " + e.getMessage(), e);
    }
  }

  /** False if the batch is gone. A pending one is left to its collector. */
  private boolean change(
      long batchId, Caller caller, String action, Function<Status, Status.Builder> next) {
    // A batch is alone in its block, so the two have one id.
    AtomicBoolean there = new AtomicBoolean();
    store
        .blocks()
        .edit(
            List.of(batchId),
            block -> {
              BlockEdit edit = new BlockEdit(block, action, 0, caller.name(), clock.instant());
              Status status = Objects.requireNonNull(block.status(0));
              there.set(true);
              if (!status.isPending()) {
                edit.set(0, next.apply(status));
              }
              return edit;
            });
    return there.get();
  }
}
