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
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.search.Search;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Hashes;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Lets people take out the bytes that were captured, and put a corrected file in a batch's place.
 */
public final class Originals {

  private final Profiles profiles;
  private final Search search;
  private final Capture capture;
  private final Batches batches;
  private final ActivityLog log;
  private final Clock clock;

  public Originals(
      Profiles profiles,
      Search search,
      Capture capture,
      Batches batches,
      ActivityLog log,
      Clock clock) {

    this.profiles = profiles;
    this.search = search;
    this.capture = capture;
    this.batches = batches;
    this.log = log;
    this.clock = clock;
  }

  /** A batch's present file, or a record's body as it was captured. */
  public InputStream open(Caller caller, long id) {
    StoredRecord record = search.get(caller, id);
    String profile = record.source().profile();
    Mask.of(caller, profiles.named(profile)).requireNone("The original");
    boolean batch = record.source().inputType() == InputType.BATCH;
    log.add(caller.name(), profile, "download", (batch ? "batch " : "record ") + id, Map.of());
    if (batch) {
      return batches.open(record);
    }
    Body body = record.messageAt(0).body();
    Object content = body instanceof EncodedBody ? ((EncodedBody) body).content() : body.text();
    return new ByteArrayInputStream(
        content instanceof byte[]
            ? (byte[]) content
            : Objects.toString(content, "").getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Makes the batch {@code UPDATED}. Its replay still skips the rows that had left, so those must
   * be where they were, unless it is to be read {@code fromStart}.
   */
  public void replace(Caller caller, long id, InputFile file, boolean fromStart) {
    StoredRecord batch = search.get(caller, id);
    Profile profile = profiles.named(batch.source().profile());
    caller.require(Role.OPERATOR, profile.name());
    caller.requireUnrestricted(profile, "body");
    Mask.of(caller, profile).requireNone("Replacing a file");
    requireBatch(batch);
    if (batch.status().isPending() || !batch.status().state().isOpen()) {
      throw new UsageException(
          "Batch "
              + batch.id()
              + " is "
              + (batch.status().isPending() ? "released" : batch.status().state())
              + ". Only a NEW or UPDATED one that is not released can be replaced.");
    }
    String type = batch.source().udrType();
    Layout layout = Layout.of(type == null ? null : profile.types().get(type));
    BitSet left = BatchMarks.rowsLeft(batch.status());
    if (!fromStart
        && !left.isEmpty()
        && !digest(file, layout, left)
            .equals(batches.withCopy(batch, old -> digest(old, layout, left)))) {
      throw new UsageException(
          left.cardinality()
              + " rows of batch "
              + batch.id()
              + " were delivered before it was cancelled, and the new file does not have them in the same places. Keep those rows as they were, or replace it from the start to deliver every row.");
    }

    BlockEdit edit = new BlockEdit(batch.block(), "replace", 0, caller.name(), clock.instant());
    Map<String, String> marks =
        fromStart ? BatchMarks.fromStart(batch.status()) : batch.status().marks();
    try (FileTransaction transaction =
        capture.begin(caller, new Intake(profile, batch.source()), file.hash())) {
      edit.set(
          batch.offset(),
          batch.status().toBuilder()
              .state(State.UPDATED)
              .errors(List.of())
              .tried(false)
              .marks(marks),
          batch.message().withBody(transaction.write(file)));
      if (!transaction.commitWith(edit.toUpdate())) {
        throw new UsageException(
            "Batch " + batch.id() + " was changed by someone else meanwhile. Look at it again.");
      }
    }
    log.add(
        caller.name(),
        profile.name(),
        "replace",
        "batch " + batch.id(),
        Map.of("bytes", file.size()));
  }

  private static String digest(InputFile file, Layout layout, BitSet rows) {
    AtomicReference<String> digest = new AtomicReference<>("");
    try {
      RowReader.read(
          file,
          layout,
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
