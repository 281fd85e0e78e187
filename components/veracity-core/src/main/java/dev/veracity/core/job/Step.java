package dev.veracity.core.job;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Weight;
import dev.veracity.core.selection.DeletedException;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Remark;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** What a job makes of one page of its records. It is saved whole, with the job's progress. */
final class Step {
  /** A repair may make messages far larger than the page that it read. */
  private static final long MAX_WEIGHT = 12 << 20;

  private static final String DELETED = "it has been deleted";
  private static final String CLAIMED = "an agent is delivering it";
  private static final String CHANGED = "it has changed since it was matched";

  private final JobOrder order;
  private final long jobId;
  private final Instant now;
  private final Consumer<Sample> samples;
  private final Map<Block, BlockEdit> edits = new LinkedHashMap<>();
  private final Map<List<Object>, Remark> remarks = new LinkedHashMap<>();
  private final Set<String> withdrawnTypes = new HashSet<>();
  private long changed;
  private long skipped;
  private long failed;
  private long valid;
  private long weight;
  private long doneUpTo;
  private long room = Long.MAX_VALUE;

  /** It goes on after the record with the id {@code after}. */
  Step(JobOrder order, long jobId, long after, Instant now, Consumer<Sample> samples) {
    this.doneUpTo = after;
    this.order = order;
    this.jobId = jobId;
    this.now = now;
    this.samples = samples;
  }

  /**
   * Applies an action to the parts' records, of which the page holds those that still exist.
   *
   * @return false if it was full before their end
   */
  boolean run(Action action, List<JobPart> parts, Page page) {
    Map<Long, Block> blocks = byId(page.blocks());
    for (JobPart part : parts) {
      Block block = blocks.get(part.blockId());
      int first = (int) Math.max(0, doneUpTo + 1 - part.blockId());
      for (int offset = part.offsets().nextSetBit(first);
          offset >= 0;
          offset = part.offsets().nextSetBit(offset + 1)) {
        if (weight >= MAX_WEIGHT || changed >= room) {
          return false;
        }
        StoredRecord record = block == null ? null : page.record(block, offset);
        if (record == null || !apply(action, record, part)) {
          skip(part.blockId(), offset, DELETED);
        }
        doneUpTo = part.blockId() + offset;
      }
      // Even a part with no record left moves it on, or the job's place could go back.
      doneUpTo = Math.max(doneUpTo, part.blockId());
    }
    return true;
  }

  /** It is full once it has changed this many records. */
  void limitTo(long records) {
    room = records;
  }

  /** The blocks that it changes, or whose values it quotes. */
  Set<Long> blockIds() {
    Set<Long> ids = new HashSet<>();
    edits.keySet().forEach(block -> ids.add(block.id()));
    remarks.values().stream()
        .filter(remark -> !remark.quotes().isEmpty())
        .forEach(remark -> ids.add(remark.blockId()));
    return ids;
  }

  boolean quotesValues() {
    return remarks.values().stream().anyMatch(remark -> !remark.quotes().isEmpty());
  }

  /**
   * Its updates to these blocks as they are now. It skips the records that others came to first.
   */
  List<BlockUpdate> updatesTo(List<Block> present) {
    Map<Long, Block> blocks = byId(present);
    for (Remark remark : remarks.values()) {
      Block block = blocks.get(remark.blockId());
      remark.quotes().keySet().removeIf(offset -> block == null || block.status(offset) == null);
    }
    List<BlockEdit> moved = new ArrayList<>();
    edits.forEach(
        (read, edit) -> {
          Block block = blocks.get(read.id());
          BitSet kept = edit.offsets();
          for (int offset : kept.stream().toArray()) {
            String reason = whyOvertaken(read, block, offset);
            if (reason != null) {
              Status lost = edit.status(offset);
              changed--;
              valid -= lost != null && lost.errors().isEmpty() ? 1 : 0;
              skip(read.id(), offset, reason);
              kept.clear(offset);
            }
          }
          if (block != null) {
            moved.add(edit.movedTo(block, kept));
          }
        });
    return BlockEdit.toUpdates(moved);
  }

  @Nullable
  private static String whyOvertaken(Block read, @Nullable Block present, int offset) {
    Status status = present == null ? null : present.status(offset);
    if (present == null || status == null) {
      return DELETED;
    }
    return present.isClaimed(offset)
        ? CLAIMED
        : status.version() > read.revision() ? CHANGED : null;
  }

  private static Map<Long, Block> byId(List<Block> blocks) {
    return blocks.stream().collect(Collectors.toMap(Block::id, Function.identity()));
  }

  /** False if the record is gone. */
  private boolean apply(Action action, StoredRecord record, JobPart part) {
    if (record.block().isClaimed(record.offset())) {
      skip(record, CLAIMED);
    } else if (record.status().version() > part.revision()) {
      skip(record, CHANGED);
    } else if (record.status().isPending() && !action.recalls()) {
      skip(record, "it is released and waits for delivery");
    } else {
      try {
        action.apply(record, this);
      } catch (DeletedException meanwhile) {
        return false;
      }
    }
    return true;
  }

  void change(StoredRecord record, Status.Builder next) {
    count(record, edit(record).set(record.offset(), RuleMarks.counted(order, next)));
  }

  void change(StoredRecord record, Status.Builder next, Message message) {
    Status status = edit(record).set(record.offset(), RuleMarks.counted(order, next), message);
    weight += Weight.of(message.body());
    weight +=
        message.headers() == record.message().headers() ? 0 : Weight.ofValue(message.headers());
    count(record, status);
    samples.accept(new Sample(record.id(), record.message(), message, status.errors()));
  }

  /** Approves a staged row whose output has yet to be stored. */
  void approve(StoredRecord row, Status status, Message output) {
    count(row, edit(row).approve(row.offset(), status, output));
    weight += Weight.of(output.body());
  }

  /** The types of the staged rows that it takes approval from. */
  Set<String> withdrawnTypes() {
    return withdrawnTypes;
  }

  void delete(StoredRecord record) {
    edit(record).delete(record.offset());
    noteWithdrawal(record, null);
    changed++;
  }

  void skip(StoredRecord record, String reason) {
    skip(record.block().id(), record.offset(), reason);
  }

  private void skip(long blockId, int offset, String reason) {
    skipped++;
    remark(blockId, offset, false, reason);
  }

  void skipForState(StoredRecord record) {
    skip(record, "it is " + record.status().state());
  }

  void fail(StoredRecord record, String reason, @Nullable String quote) {
    failed++;
    Remark remark = remark(record.block().id(), record.offset(), true, reason);
    if (quote != null) {
      remark.quotes().put(record.offset(), quote);
    }
  }

  /** The id of the last record that it has dealt with. */
  long doneUpTo() {
    return doneUpTo;
  }

  long jobId() {
    return jobId;
  }

  String user() {
    return order.caller();
  }

  Instant now() {
    return now;
  }

  JobCounts counts() {
    return new JobCounts(changed, skipped, failed, valid);
  }

  List<Remark> remarks() {
    return List.copyOf(remarks.values());
  }

  List<BlockUpdate> updates() {
    return BlockEdit.toUpdates(List.copyOf(edits.values()));
  }

  private void noteWithdrawal(StoredRecord record, @Nullable Status next) {
    if (record.isStaged()
        && StagedRows.isApproved(record.status())
        && (next == null || !StagedRows.isApproved(next))) {
      withdrawnTypes.add(String.valueOf(record.source().udrType()));
    }
  }

  private void count(StoredRecord record, Status status) {
    noteWithdrawal(record, status);
    changed++;
    valid += status.errors().isEmpty() ? 1 : 0;
  }

  private BlockEdit edit(StoredRecord record) {
    return edits.computeIfAbsent(
        record.block(), block -> new BlockEdit(block, order.action(), jobId, order.caller(), now));
  }

  private Remark remark(long blockId, int offset, boolean failure, String reason) {
    Remark remark =
        remarks.computeIfAbsent(
            List.of(blockId, failure, reason),
            key -> new Remark(blockId, failure, reason, new BitSet(), new LinkedHashMap<>()));
    remark.offsets().set(offset);
    return remark;
  }
}
