package dev.veracity.core.job;

import dev.veracity.core.collect.Roster;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Store;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * What became of the records that one job released. It is read from their histories, so a collector
 * does no work for it, and a later release of the same record is not taken for this one.
 */
final class Deliveries {
  private final BlockStore blocks;
  private final long jobId;
  private final SortedMap<Long, BitSet> waiting = new TreeMap<>();

  /**
   * Of the blocks in hand, the records that a target accepted, and that count as delivered still.
   */
  private final Map<Long, BitSet> accepted = new HashMap<>();

  private long delivered;
  private long failed;
  private long recalled;

  /** Of the job's blocks whose ids lie above {@code after}. */
  Deliveries(Store store, Job job, long after) {
    this.blocks = store.blocks();
    this.jobId = job.id();
    List<JobPart> parts = store.jobs().parts(jobId, after, Scan.FETCH);
    while (!parts.isEmpty() && parts.get(0).blockId() <= job.doneUpTo()) {
      blocks.visitChanges(
          parts.stream().map(JobPart::blockId).collect(Collectors.toList()), this::follow);
      accepted.clear();
      waiting.tailMap(parts.get(0).blockId()).values().removeIf(BitSet::isEmpty);
      parts = store.jobs().parts(jobId, parts.get(parts.size() - 1).blockId(), Scan.FETCH);
    }
  }

  long delivered() {
    return delivered;
  }

  long failed() {
    return failed;
  }

  long recalled() {
    return recalled;
  }

  long waiting() {
    return waiting.values().stream().mapToLong(BitSet::cardinality).sum();
  }

  /** The id of the first block in which a record still waits. */
  Optional<Long> firstWaiting() {
    return waiting.keySet().stream().findFirst();
  }

  /** Hands over the records that still wait, as the parts of a job. */
  void waitingParts(Consumer<List<JobPart>> into) {
    forEachWaitingPage(
        page ->
            into.accept(
                page.stream()
                    .map(block -> new JobPart(block.id(), block.revision(), waitingIn(block)))
                    .collect(Collectors.toList())));
  }

  /** How many wait for an agent or a route that is not running. */
  long unattended(Roster roster) {
    AtomicLong count = new AtomicLong();
    forEachWaitingPage(page -> page.forEach(block -> count.addAndGet(unattended(roster, block))));
    return count.get();
  }

  private long unattended(Roster roster, Block block) {
    return waitingIn(block).stream()
        .filter(offset -> !block.isClaimed(offset))
        .mapToObj(block::status)
        .filter(Objects::nonNull)
        .map(Status::destination)
        .filter(
            destination ->
                destination != null && !roster.serves(block.label().source(), destination))
        .count();
  }

  private BitSet waitingIn(Block block) {
    return Objects.requireNonNull(waiting.get(block.id()));
  }

  private void forEachWaitingPage(Consumer<List<Block>> visitor) {
    SortedMap<Long, BitSet> rest = waiting;
    while (!rest.isEmpty()) {
      long end = rest.firstKey() + BlockStore.SPAN;
      visitor.accept(blocks.get(List.copyOf(rest.headMap(end).keySet())));
      rest = waiting.tailMap(end);
    }
  }

  private void follow(long blockId, Change change) {
    Status[] after = change.after();
    if (change.jobId() == jobId) {
      BitSet released = waiting.computeIfAbsent(blockId, id -> new BitSet());
      for (int offset = 0; offset < after.length; offset++) {
        if (after[offset] != null && after[offset].isPending()) {
          released.set(offset);
        }
      }
      return;
    }
    followEchoes(blockId, change);
    BitSet released = waiting.getOrDefault(blockId, new BitSet());
    for (int offset = released.nextSetBit(0);
        offset >= 0;
        offset = released.nextSetBit(offset + 1)) {
      if (after[offset] != null && !after[offset].isPending()) {
        released.clear(offset);
        if (change.jobId() != 0) {
          recalled++;
        } else if (after[offset].delivered()) {
          delivered++;
          accepted.computeIfAbsent(blockId, id -> new BitSet()).set(offset);
        } else {
          failed++;
        }
      }
    }
  }

  /** A broker accepts a replay first, and the route that reads it may fail it afterwards. */
  private void followEchoes(long blockId, Change change) {
    BitSet open = accepted.getOrDefault(blockId, new BitSet());
    for (int offset = open.nextSetBit(0); offset >= 0; offset = open.nextSetBit(offset + 1)) {
      Status after = change.after()[offset];
      if (after != null && !after.delivered()) {
        open.clear(offset);
        if (change.jobId() == 0) {
          delivered--;
          failed++;
        }
      }
    }
  }
}
