package dev.veracity.core.job;

import dev.veracity.core.record.Change;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * What became of the records that one job released. It is read from their histories, so a collector
 * does no work for it, and a later release of the same record is not taken for this one.
 */
final class Deliveries {
  private final long jobId;

  // These three are of the blocks in hand only, because a job may have a million.
  private final SortedMap<Long, BitSet> pending = new TreeMap<>();
  private final Map<Long, BitSet> accepted = new HashMap<>();
  private final Map<Long, Integer> revisions = new HashMap<>();

  private long traced;
  private long delivered;
  private long failed;
  private long recalled;
  private long waiting;
  private long firstWaiting = Long.MAX_VALUE;

  private Deliveries(long jobId) {
    this.jobId = jobId;
  }

  /** Of the job's blocks whose ids lie above {@code after}. */
  static Deliveries of(Store store, Job job, long after) {
    return of(store, job, after, waiting -> {});
  }

  /** The same, and hands over the records that still wait, a page at a time. */
  static Deliveries of(Store store, Job job, long after, Consumer<List<JobPart>> stillWaiting) {
    Deliveries deliveries = new Deliveries(job.id());
    List<JobPart> parts = store.jobs().parts(job.id(), after, Scan.FETCH);
    while (!parts.isEmpty() && parts.get(0).blockId() <= job.doneUpTo()) {
      store
          .blocks()
          .visitChanges(
              parts.stream().map(JobPart::blockId).collect(Collectors.toList()),
              deliveries::follow);
      List<JobPart> waiting = deliveries.endPage();
      if (!waiting.isEmpty()) {
        stillWaiting.accept(waiting);
      }
      parts = store.jobs().parts(job.id(), parts.get(parts.size() - 1).blockId(), Scan.FETCH);
    }
    return deliveries;
  }

  /** The records that the job changed and that have not been deleted, released or not. */
  long traced() {
    return traced;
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
    return waiting;
  }

  /** The id of the first block in which a record still waits, or the largest long. */
  long firstWaiting() {
    return firstWaiting;
  }

  private List<JobPart> endPage() {
    List<JobPart> parts = new ArrayList<>();
    pending.values().removeIf(BitSet::isEmpty);
    pending.forEach(
        (blockId, offsets) -> {
          waiting += offsets.cardinality();
          firstWaiting = Math.min(firstWaiting, blockId);
          parts.add(new JobPart(blockId, revisions.getOrDefault(blockId, 0), offsets));
        });
    pending.clear();
    accepted.clear();
    revisions.clear();
    return parts;
  }

  private void follow(long blockId, Change change) {
    Status[] after = change.after();
    Arrays.stream(after)
        .filter(Objects::nonNull)
        .findAny()
        .ifPresent(status -> revisions.put(blockId, status.version()));
    if (change.jobId() == jobId) {
      BitSet released = pending.computeIfAbsent(blockId, id -> new BitSet());
      for (int offset = 0; offset < after.length; offset++) {
        if (after[offset] != null) {
          traced++;
          released.set(offset, after[offset].isPending());
        }
      }
      return;
    }
    followEchoes(blockId, change);
    BitSet released = pending.getOrDefault(blockId, new BitSet());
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
