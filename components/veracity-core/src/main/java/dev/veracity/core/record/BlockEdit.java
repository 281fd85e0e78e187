package dev.veracity.core.record;

import dev.veracity.core.message.Message;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Gathers changes to the records of one block into its next revision, history and tally. */
public final class BlockEdit {
  private final Block block;
  private final String action;
  private final long jobId;
  private final String user;
  private final Instant now;
  private final Status[] statuses;
  private final BitSet changed = new BitSet();
  private final BitSet deleted = new BitSet();
  private final BitSet outputs = new BitSet();
  private final Map<Status, Status> shared = new HashMap<>();
  @Nullable private Message[] messages;
  @Nullable private Claim claim;
  private long messageWeight;

  /** The job's id is 0 where no job makes the change. */
  public BlockEdit(Block block, String action, long jobId, String user, Instant now) {
    this.block = block;
    this.action = action;
    this.jobId = jobId;
    this.user = user;
    this.now = now;
    this.statuses = block.copyOfStatuses();
    this.claim = block.claim();
  }

  public Status set(int offset, Status.Builder next) {
    Status status = next.written(block.revision() + 1, user, now).build();
    statuses[offset] = shared.computeIfAbsent(status, Function.identity());
    changed.set(offset);
    return status;
  }

  public Status set(int offset, Status.Builder next, Message message) {
    return set(offset, next.messageRevision(write(offset, message)));
  }

  /** Approves a staged row, and keeps this output of it beside its message. */
  public Status approve(int offset, Status status, Message output) {
    outputs.set(offset);
    return set(
        offset, status.toBuilder().marks(Stage.of(status).approved(write(offset, output)).marks()));
  }

  /** Gives the revision that will hold the message. */
  private int write(int offset, Message message) {
    if (messages == null) {
      messages = new Message[block.size()];
    }
    messages[offset] = message;
    messageWeight += Weight.of(message.body());
    return block.revision() + 1;
  }

  public void delete(int offset) {
    statuses[offset] = null;
    deleted.set(offset);
  }

  public void claim(@Nullable Claim next) {
    claim = next;
  }

  /** The records that it changes or deletes. */
  public BitSet offsets() {
    BitSet offsets = (BitSet) changed.clone();
    offsets.or(deleted);
    return offsets;
  }

  /** What a record is to be; null if deleted. */
  @Nullable
  public Status status(int offset) {
    return statuses[offset];
  }

  /** What it does to these records, done to a later revision of its block. */
  public BlockEdit movedTo(Block later, BitSet offsets) {
    BlockEdit moved = new BlockEdit(later, action, jobId, user, now);
    for (int offset : offsets.stream().toArray()) {
      if (deleted.get(offset)) {
        moved.delete(offset);
      } else if (messages != null && outputs.get(offset)) {
        moved.approve(offset, statuses[offset], messages[offset]);
      } else if (messages != null && messages[offset] != null) {
        moved.set(offset, statuses[offset].toBuilder(), messages[offset]);
      } else {
        moved.set(offset, statuses[offset].toBuilder());
      }
    }
    return moved;
  }

  public boolean isEmpty() {
    return changed.isEmpty() && deleted.isEmpty() && claim == block.claim();
  }

  public BlockUpdate toUpdate() {
    Status[] before = new Status[block.size()];
    Status[] after = new Status[block.size()];
    Map<Status, Long> moved = new HashMap<>();
    changed.stream()
        .forEach(
            offset -> {
              before[offset] = block.status(offset);
              after[offset] = statuses[offset];
              moved.merge(before[offset], -1L, Long::sum);
              moved.merge(after[offset], 1L, Long::sum);
            });
    Map<Status, Long> gone = new HashMap<>();
    deleted.stream().forEach(offset -> gone.merge(block.status(offset), 1L, Long::sum));
    gone.forEach((status, count) -> moved.merge(status, -count, Long::sum));

    Tally tally = new Tally();
    Source source = block.label().source();
    moved.forEach((status, count) -> tally.add(TallyKey.of(source, now, status, false), count));
    gone.forEach((status, count) -> tally.add(TallyKey.of(source, now, status, true), count));

    if (jobId == 0) {
      tallyReplays(tally);
    }
    byte[] lookup =
        messages == null ? block.lookup() : KeyFilter.plus(block.lookup(), Arrays.asList(messages));
    long weight = Math.max(block.weight(), messageWeight);
    return new BlockUpdate(
        new Block(block.label(), block.revision() + 1, statuses, claim, lookup, weight),
        changed.isEmpty() ? null : new Change(action, jobId, before, after),
        messages,
        deleted,
        tally);
  }

  private void tallyReplays(Tally tally) {
    Map<Status, Long> delivered = new HashMap<>();
    Map<Status, Long> failed = new HashMap<>();
    for (int offset = changed.nextSetBit(0); offset >= 0; offset = changed.nextSetBit(offset + 1)) {
      Status before = Objects.requireNonNull(block.status(offset));
      Status after = statuses[offset];
      if (after.attempts() > before.attempts()) {
        failed.merge(after, 1L, Long::sum);
      } else if (after.delivered() && before.state().isOpen() && !after.state().isOpen()) {
        delivered.merge(after, 1L, Long::sum);
      }
    }
    Source source = block.label().source();
    delivered.forEach(
        (status, count) -> tally.addDeliveries(TallyKey.of(source, now, status, false), count));
    failed.forEach(
        (status, count) -> tally.addFailures(TallyKey.of(source, now, status, false), count));
  }

  /** The updates of those edits that change anything. */
  public static List<BlockUpdate> toUpdates(List<BlockEdit> edits) {
    return edits.stream()
        .filter(edit -> !edit.isEmpty())
        .map(BlockEdit::toUpdate)
        .collect(Collectors.toList());
  }
}
