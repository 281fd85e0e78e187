package dev.veracity.core.capture;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Source;
import dev.veracity.core.store.LaneStep;
import dev.veracity.core.store.LedgerStore;
import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Lets threads that capture at the same moment share one commit and one sync. Whoever comes first
 * writes for all who are waiting, so a lone thread waits for nobody.
 */
final class GroupCommit {
  private final LedgerStore store;
  private final Echoes echoes;
  private final Clock clock;
  private final Queue<Waiter> waiting = new ConcurrentLinkedQueue<>();

  GroupCommit(LedgerStore store, Echoes echoes, Clock clock) {
    this.store = store;
    this.echoes = echoes;
    this.clock = clock;
  }

  /** Returns the record's id once it is durable. */
  long write(Waiter mine) {
    echoes.settle(List.of(mine));
    if (mine.id != 0) {
      return mine.id;
    }
    waiting.add(mine);
    synchronized (this) {
      while (mine.id == 0 && mine.failure == null) {
        writeWaiting();
      }
      if (mine.failure != null) {
        throw new StoreException(
            "The message was not stored. " + mine.failure.getMessage(), mine.failure);
      }
      return mine.id;
    }
  }

  private void writeWaiting() {
    List<Waiter> group = new ArrayList<>();
    for (Waiter next; group.size() < Block.MAX_RECORDS && (next = waiting.poll()) != null; ) {
      group.add(next);
    }
    try {
      List<Long> blockIds =
          store.capture(blocksOf(group), ids -> countsOf(group, ids), clock.instant());
      group.forEach(waiter -> waiter.id = waiter.idAmong(blockIds));
    } catch (RuntimeException | Error e) {
      // Every thread of the group must learn of it, or it would wait for good.
      group.forEach(waiter -> waiter.failure = e);
    }
  }

  /** Ids rise from one commit to the next, so one lane for each source counts none twice. */
  private static List<LaneStep> countsOf(List<Waiter> group, List<Long> blockIds) {
    Map<Source, Set<Long>> ids = new HashMap<>();
    group.stream()
        .filter(waiter -> waiter.counted)
        .forEach(
            waiter ->
                ids.computeIfAbsent(waiter.intake.source(), any -> new HashSet<>())
                    .add(waiter.idAmong(blockIds)));
    List<LaneStep> steps = new ArrayList<>();
    ids.forEach(
        (source, records) ->
            steps.add(
                new LaneStep(
                    source.profile(),
                    source.name(),
                    Hashes.of(
                        source.profile(),
                        source.name(),
                        source.workflow(),
                        source.udrType(),
                        source.reenters()),
                    lane -> lane.plus(0, 0, records, 0))));
    return steps;
  }

  private List<NewBlock> blocksOf(List<Waiter> group) {
    List<BlockBuilder> builders = new ArrayList<>();
    Map<Source, Integer> open = new HashMap<>();
    for (Waiter waiter : group) {
      Integer shared = waiter.sourceKey == null ? open.get(waiter.intake.source()) : null;
      if (shared == null || builders.get(shared).isFull()) {
        shared = builders.size();
        builders.add(new BlockBuilder(waiter.intake, waiter.sourceKey, clock.instant()));
        if (waiter.sourceKey == null) {
          open.put(waiter.intake.source(), shared);
        }
      }
      waiter.block = shared;
      waiter.offset = builders.get(shared).size();
      builders.get(shared).add(waiter.reject);
    }
    return builders.stream().map(BlockBuilder::build).collect(Collectors.toList());
  }

  static final class Waiter {
    final Intake intake;
    final Reject reject;
    @Nullable final String sourceKey;
    @Nullable final String digest;

    /** Whether it is a row read that no reading counts. */
    boolean counted;

    int block;
    int offset;
    long id;
    @Nullable Throwable failure;

    Waiter(Intake intake, Reject reject, @Nullable String sourceKey, @Nullable String digest) {
      this.digest = digest;
      this.intake = intake;
      this.reject = reject;
      this.sourceKey = sourceKey;
    }

    long idAmong(List<Long> blockIds) {
      return blockIds.get(block) + offset;
    }

    Waiter again() {
      return new Waiter(intake, reject, sourceKey, digest);
    }
  }
}
