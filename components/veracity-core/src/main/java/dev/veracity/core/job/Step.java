package dev.veracity.core.job;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.DeletedException;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Remark;
import java.time.Instant;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a job makes of one page of its records. It is saved whole, with the job's progress. */
final class Step {
  private final JobOrder order;
  private final long jobId;
  private final Instant now;
  private final Consumer<Sample> samples;
  private final Map<Block, BlockEdit> edits = new LinkedHashMap<>();
  private final Map<List<Object>, Remark> remarks = new LinkedHashMap<>();
  private long changed;
  private long skipped;
  private long failed;
  private long valid;

  Step(JobOrder order, long jobId, Instant now, Consumer<Sample> samples) {
    this.order = order;
    this.jobId = jobId;
    this.now = now;
    this.samples = samples;
  }

  /** Applies an action to the parts' records, of which the page holds those that still exist. */
  void run(Action action, List<JobPart> parts, Page page) {
    Map<Long, Block> blocks =
        page.blocks().stream().collect(Collectors.toMap(Block::id, Function.identity()));
    for (JobPart part : parts) {
      Block block = blocks.get(part.blockId());
      part.offsets().stream()
          .forEach(
              offset -> {
                StoredRecord record = block == null ? null : page.record(block, offset);
                if (record == null || !apply(action, record, part)) {
                  skipped++;
                  remark(part.blockId(), offset, false, "it has been deleted");
                }
              });
    }
  }

  /** False if the record is gone. */
  private boolean apply(Action action, StoredRecord record, JobPart part) {
    if (record.block().isClaimed(record.offset())) {
      skip(record, "an agent is delivering it");
    } else if (record.status().version() > part.revision()) {
      skip(record, "it has changed since it was matched");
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
    count(edit(record).set(record.offset(), next));
  }

  void change(StoredRecord record, Status.Builder next, Message message) {
    Status status = edit(record).set(record.offset(), next, message);
    count(status);
    samples.accept(new Sample(record.id(), record.message(), message, status.errors()));
  }

  void delete(StoredRecord record) {
    edit(record).delete(record.offset());
    changed++;
  }

  void skip(StoredRecord record, String reason) {
    skipped++;
    remark(record.block().id(), record.offset(), false, reason);
  }

  void skipForState(StoredRecord record) {
    skip(record, "it is " + record.status().state());
  }

  void fail(StoredRecord record, String reason) {
    failed++;
    remark(record.block().id(), record.offset(), true, reason);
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

  private void count(Status status) {
    changed++;
    valid += status.errors().isEmpty() ? 1 : 0;
  }

  private BlockEdit edit(StoredRecord record) {
    return edits.computeIfAbsent(
        record.block(), block -> new BlockEdit(block, order.action(), jobId, order.caller(), now));
  }

  private void remark(long blockId, int offset, boolean failure, String reason) {
    remarks
        .computeIfAbsent(
            List.of(blockId, failure, reason),
            key -> new Remark(blockId, failure, reason, new BitSet()))
        .offsets()
        .set(offset);
  }
}
