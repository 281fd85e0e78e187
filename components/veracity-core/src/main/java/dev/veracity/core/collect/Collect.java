package dev.veracity.core.collect;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.duplicate.KeyMemory;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.Ingest;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.selection.Checker;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.Presence;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** Delivers released records: to a route, poll by poll, or to a file, all at once. */
public final class Collect {
  /** An agent tries its oldest record three times before it looks past it. */
  private static final int AGENTS_PATIENCE = 2;

  private final Store store;
  private final Ingest ingest;
  private final ActivityLog log;
  private final Clock clock;

  public Collect(Store store, Ingest ingest, ActivityLog log, Clock clock) {
    this.store = store;
    this.ingest = ingest;
    this.log = log;
    this.clock = clock;
  }

  public Collector collector(CollectOrder order) {
    return collector(order, AGENTS_PATIENCE);
  }

  /** For one who collects records again and again: they count as an agent until it is closed. */
  public Presence joinRoster(String profile, @Nullable String udrType) {
    return Roster.join(store, profile, udrType);
  }

  private Collector collector(CollectOrder order, int patience) {
    order.caller().require(Role.OPERATOR, order.selection().profile().name());
    if (!order.releases().stream().allMatch(State::isOpen)) {
      throw new UsageException(
          "A collector can release only NEW and UPDATED records itself, not "
              + order.releases()
              + ".");
    }
    if (order.batchSize() < 1) {
      throw new UsageException("batchSize must be at least 1.");
    }
    return new Collector(store, clock, order, patience);
  }

  /**
   * Writes the payloads of all released records in the selection, or the good rows of its released
   * batches, to a new file. None is {@code REPROCESSED} before that file is complete and synced. If
   * every batch is cancelled again, there is no file.
   */
  public CollectCounts toFile(Caller caller, Selection selection, Path out, Progress progress) {
    caller.require(Role.OPERATOR, selection.profile().name());
    Mask.of(caller, selection.profile()).requireNone("A collected file");
    CollectOrder order = new CollectOrder(caller, selection, null, Set.of(), Integer.MAX_VALUE);
    Claimer claimer = new Claimer(store, clock, order, false);
    Holding holding = new Holding(store, clock, caller.name());
    boolean batches = selection.inputType() == InputType.BATCH;
    RowCounts rows;
    try {
      try (OutputFile file = OutputFile.create(out)) {
        FileTarget target = new FileTarget(order, file, holding.keys(), progress);
        Sieve sieve = new Sieve(selection.profile());
        for (Page page = claimer.claimNext(holding);
            !page.blocks().isEmpty();
            page = claimer.claimNext(holding)) {
          Replay.deliver(page, holding, sieve, target, () -> true);
        }
        rows = target.rows;
        boolean anyRead =
            !batches || holding.counts().delivered() > 0 || holding.counts().failed() == 0;
        if (anyRead && exportsTable(selection, target.written + rows.delivered())) {
          file.finish();
        }
      } catch (UncheckedIOException | UsageException e) {
        holding.forgetOutcomes();
        holding.settle();
        throw e;
      }
      CollectCounts counts = batches ? holding.counts().with(rows) : holding.counts();
      holding.settle();
      log.add(
          caller.name(),
          selection.profile().name(),
          "collect",
          selection.toString(),
          counts.toMap());
      return counts;
    } finally {
      holding.letGo();
    }
  }

  /**
   * Hands the payloads of all released records in the selection to a target, which must have made
   * each list durable when it accepts it. The log gets an entry only if there were any.
   *
   * @throws TargetUnavailableException if the target seems to be down. The rest stay released.
   */
  public CollectCounts toTarget(Caller caller, Selection selection, RowTarget target) {
    if (selection.inputType() == InputType.BATCH) {
      throw new UsageException(
          "A batch is a whole file. Collect it to a file, or ingest it from a collection agent.");
    }
    int claimSize = Math.max(target.batchSize(), Block.MAX_RECORDS);
    CollectCounts total = new CollectCounts(0, 0, 0);
    Failure stop;
    try (Collector collector =
        collector(new CollectOrder(caller, selection, null, Set.of(), claimSize), 0)) {
      CollectCounts polled;
      do {
        polled = collector.pollInLists(target);
        total = total.plus(polled);
        stop = collector.stoppedBy();
      } while (polled.collected() > 0 && stop == null);
    }
    if (total.collected() > 0) {
      log.add(
          caller.name(),
          selection.profile().name(),
          "collect",
          selection.toString(),
          total.toMap());
    }
    if (stop != null) {
      throw new TargetUnavailableException(
          "The target seems to be down, so the other records stay released. "
              + stop.errors().get(0).message());
    }
    return total;
  }

  private static boolean exportsTable(Selection selection, long rows) {
    Map<String, RecordType> types = selection.profile().types();
    String only = types.size() == 1 ? types.keySet().iterator().next() : null;
    RecordType type = types.get(selection.udrType() != null ? selection.udrType() : only);
    return type == null || type.exportsTable(rows);
  }

  /** Makes the records that dead processes had claimed available again. */
  public void freeDeadClaims() {
    new DeadClaims(store, clock).freeAll();
  }

  private final class FileTarget implements Target {
    private final CollectOrder order;
    private final OutputFile file;
    private final KeyMemory keys;
    private final Progress progress;
    private long written;
    private RowCounts rows = new RowCounts(0, 0, 0);

    FileTarget(CollectOrder order, OutputFile file, KeyMemory keys, Progress progress) {
      this.keys = keys;
      this.order = order;
      this.file = file;
      this.progress = progress;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Nullable
    @Override
    public Failure deliver(StoredRecord record, Message output) {
      if (record.source().inputType() == InputType.BATCH) {
        return read(record);
      }
      file.write(output.body());
      if (++written % Block.MAX_RECORDS == 0) {
        progress.update("Collecting", written, 0);
      }
      return null;
    }

    @Nullable
    private Failure read(StoredRecord batch) {
      Profile profile = order.selection().profile();
      RecordType type;
      try {
        type = profile.typeOrOnly(batch.source().udrType());
      } catch (UsageException noSuchType) {
        return Failure.of(
            List.of(
                new RecordError(
                    null, Checker.UNKNOWN_TYPE, String.valueOf(noSuchType.getMessage()))));
      }
      IngestOrder reading =
          new IngestOrder(order.caller(), profile, type, batch.source().workflow(), progress);
      IngestResult result = ingest.replay(reading, batch, file, keys);
      rows = rows.plus(result.rows());
      return result.cancelled().stream().map(CancelledFile::failure).findFirst().orElse(null);
    }
  }
}
