package dev.veracity.core.ingest;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Batches;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.duplicate.KeyMemory;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Reads files: good rows go to a target, bad rows to the store, and a cancelled file to a batch.
 */
public final class Ingest {
  private final Store store;
  private final Capture capture;
  private final Batches batches;
  private final ActivityLog log;
  private final Clock clock;

  public Ingest(Store store, Capture capture, Batches batches, ActivityLog log, Clock clock) {
    this.store = store;
    this.capture = capture;
    this.batches = batches;
    this.log = log;
    this.clock = clock;
  }

  /** Writes the good rows of all the files to one new file, unless every file is cancelled. */
  public IngestResult toFile(IngestOrder order, List<InputFile> files, Path out) {
    order.caller().require(Role.OPERATOR, order.profile().name());
    List<FileResult> results = new ArrayList<>();
    List<Long> batchesRead = new ArrayList<>();
    try (KeyMemory keys = new KeyMemory(store, clock);
        OutputFile output = OutputFile.create(out)) {
      if (order.type() != null) {
        output.expect(order.type().fields().stream().map(Field::name).collect(Collectors.toList()));
      }
      for (InputFile file : files) {
        results.add(read(order, file, headersOf(file), Outlet.of(output), keys, batchesRead));
      }
      finish(order, new IngestResult(results), output, keys);
    }
    batchesRead.forEach(id -> batches.markRead(id, order.caller()));
    return new IngestResult(results);
  }

  /** Hands the good rows of one file to a target. Its records get these storable headers. */
  public IngestResult toTarget(
      IngestOrder order, InputFile file, Map<String, Object> headers, RowTarget target) {
    List<Long> batchesRead = new ArrayList<>();
    FileResult result;
    try (KeyMemory keys = new KeyMemory(store, clock)) {
      result = read(order, file, headers, Outlet.of(target), keys, batchesRead);
      finish(target, keys);
    }
    batchesRead.forEach(id -> batches.markRead(id, order.caller()));
    return new IngestResult(List.of(result));
  }

  /**
   * Reads a batch that a collector has claimed, in the workflow that first read it, and skips the
   * rows that left then. If it is cancelled again, fail its delivery with the result's failure.
   */
  public IngestResult replay(IngestOrder order, StoredRecord batch, RowTarget target) {
    try (KeyMemory keys = new KeyMemory(store, clock)) {
      IngestResult result = replay(order, batch, Outlet.of(target), keys);
      finish(target, keys);
      return result;
    }
  }

  /** The same, into a new file. */
  public IngestResult replay(IngestOrder order, StoredRecord batch, Path out) {
    try (KeyMemory keys = new KeyMemory(store, clock);
        OutputFile output = OutputFile.create(out)) {
      IngestResult result = replay(order, batch, output, keys);
      finish(order, result, output, keys);
      return result;
    }
  }

  /** The same, into a file that the caller finishes before it confirms the keys. */
  public IngestResult replay(
      IngestOrder order, StoredRecord batch, OutputFile out, KeyMemory keys) {
    return replay(order, batch, Outlet.of(out), keys);
  }

  private static void finish(
      IngestOrder order, IngestResult result, OutputFile output, KeyMemory keys) {
    RecordType type = order.type();
    boolean anyRead = result.files().isEmpty() || result.cancelled().size() < result.files().size();
    if (anyRead && (type == null || type.exportsTable(result.rows().delivered()))) {
      output.finish();
    }
    keys.confirm();
  }

  /** Also after a cancellation: the batch says that the rows so far have left. */
  private static void finish(RowTarget target, KeyMemory keys) {
    target.finish();
    keys.confirm();
  }

  private IngestResult replay(
      IngestOrder order, StoredRecord batch, Outlet outlet, KeyMemory keys) {
    IngestOrder asFirstRead =
        new IngestOrder(
            order.caller(),
            order.profile(),
            order.type(),
            batch.source().workflow(),
            order.progress());
    return batches.withCopy(
        batch,
        file -> {
          BitSet left = BatchMarks.rowsLeft(batch.status());
          FileRun run =
              new FileRun(asFirstRead, file, batch.message().headers(), left, clock.instant());
          FileResult result = run.run(capture, outlet, keys.begin(), true);
          return new IngestResult(List.of(logged(order, withBatch(result, failure -> batch.id()))));
        });
  }

  /** A file that is a batch already stands in for its replay, so that no row leaves twice. */
  private FileResult read(
      IngestOrder order,
      InputFile file,
      Map<String, Object> headers,
      Outlet outlet,
      KeyMemory keys,
      List<Long> batchesRead) {
    Intake intake = FileRun.intake(order, file, InputType.BATCH);
    long batchId = batches.idOf(intake, file);
    Status batch =
        Scan.one(store.blocks(), order.profile(), batchId, clock.instant())
            .map(StoredRecord::status)
            .orElse(null);
    if (batch != null && batch.isPending()) {
      String message =
          "The same file is in the store as a batch, released and waiting for a collector.";
      Failure waits =
          Failure.of(List.of(new RecordError(null, CancelBatchException.DUPLICATE_BATCH, message)));
      return FileResult.cancelled(file.name(), 0, new ErrorTally(), waits).keptAs(batchId, waits);
    }
    BitSet left = batch == null ? new BitSet() : BatchMarks.rowsLeft(batch);
    FileResult result =
        new FileRun(order, file, headers, left, clock.instant())
            .run(capture, outlet, keys.begin(), false);
    if (batch != null && !batch.delivered() && result.cancellation() == null) {
      batchesRead.add(batchId);
    }
    return logged(
        order,
        withBatch(result, failure -> batches.keep(order.caller(), intake, file, headers, failure)));
  }

  private static FileResult withBatch(FileResult result, Function<Failure, Long> batchId) {
    CancelledFile file = result.cancellation();
    return file == null ? result : result.keptAs(batchId.apply(file.failure()), file.failure());
  }

  private FileResult logged(IngestOrder order, FileResult result) {
    Map<String, Object> counts = new IngestResult(List.of(result)).toMap();
    log.add(order.caller().name(), order.profile().name(), "ingest", result.name(), counts);
    return result;
  }

  /** Named as Camel's file consumer names them, so that one profile serves routes and commands. */
  static Map<String, Object> headersOf(InputFile file) {
    Map<String, Object> headers = new LinkedHashMap<>();
    headers.put("CamelFileName", file.name());
    headers.put("CamelFileNameOnly", file.name());
    headers.put("CamelFileAbsolutePath", file.path().toAbsolutePath().normalize().toString());
    headers.put("CamelFileLength", file.size());
    headers.put("CamelFileLastModified", file.path().toFile().lastModified());
    return Collections.unmodifiableMap(headers);
  }
}
