package dev.veracity.core.job;

import dev.veracity.core.access.Role;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.JobPart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Gives records the status that they had before a job, and with it their earlier message. */
final class Undo implements Action {
  private final BlockStore store;
  private final EarlierApprovals approvals;
  private final long jobId;
  private final boolean byApprover;
  private long blockId;
  @Nullable private Change change;

  Undo(BlockStore store, Profiles profiles, List<String> arguments) {
    this.approvals = new EarlierApprovals(store, profiles);
    this.store = store;
    this.jobId = Long.parseLong(arguments.get(0));
    this.byApprover = arguments.contains(Role.APPROVER.name());
  }

  static JobRequest request(long jobId, boolean byApprover) {
    Role role = byApprover ? Role.APPROVER : Role.OPERATOR;
    return new JobRequest(JobRequest.UNDO, List.of(Long.toString(jobId), role.name()));
  }

  /** Of what a job matched, the records that it changed. */
  static List<JobPart> changedBy(long jobId, List<JobPart> matched, BlockStore store) {
    List<Long> blockIds = matched.stream().map(JobPart::blockId).collect(Collectors.toList());
    List<JobPart> parts = new ArrayList<>();
    new TreeMap<>(store.changes(jobId, blockIds))
        .forEach(
            (blockId, change) -> {
              BitSet offsets = new BitSet();
              for (int offset = 0; offset < change.after().length; offset++) {
                offsets.set(offset, change.after()[offset] != null);
              }
              // Any version will do, so that jobs can be undone one after another, the newest
              // first.
              parts.add(new JobPart(blockId, Integer.MAX_VALUE, offsets));
            });
    return parts;
  }

  @Override
  public void apply(StoredRecord record, Step step) {
    if (record.block().id() != blockId) {
      blockId = record.block().id();
      change = store.changes(jobId, List.of(blockId)).get(blockId);
    }
    Status after = change == null ? null : change.after()[record.offset()];
    if (change == null
        || after == null
        || !canGoBack(record.status(), change.before()[record.offset()], after)) {
      step.skip(
          record,
          whyNot(record.status(), change == null ? null : change.before()[record.offset()], after));
      return;
    }
    Status before = change.before()[record.offset()];
    if (before.state() == State.DELETE_APPROVED && !byApprover) {
      step.skip(record, "only an approver can make it DELETE_APPROVED again");
    } else {
      Map<String, String> marks = new HashMap<>(record.status().marks());
      changedMarks(before, after)
          .forEach(name -> marks.compute(name, (any, now) -> before.marks().get(name)));
      step.change(
          record, approvals.ifStillDue(record, before.toBuilder().marks(Waiver.ended(marks))));
    }
  }

  @Override
  public boolean recalls() {
    return true;
  }

  private static String whyNot(Status now, @Nullable Status before, @Nullable Status after) {
    if (before != null && after != null && isAsLeft(now, after, before)) {
      return "it is already as it was before that job";
    }
    boolean delivered = now.delivered() && (after == null || !after.delivered());
    return delivered ? "it has been delivered since" : "it has changed since";
  }

  /** A repair can still be undone after its release was recalled, as a cancel does. */
  private static boolean canGoBack(Status now, Status before, Status after) {
    return isAsLeft(now, before, after)
        || (after.messageRevision() > before.messageRevision()
            && isAsLeft(now, before, after.toBuilder().destination(null).build()));
  }

  /** A tag or note that someone has added since is no change, and stays. */
  private static boolean isAsLeft(Status now, Status before, Status after) {
    return after.differsOnlyInMarksFrom(now)
        && Stage.of(after).standsAs(Stage.of(now))
        && changedMarks(before, after)
            .allMatch(name -> Objects.equals(now.marks().get(name), after.marks().get(name)));
  }

  private static Stream<String> changedMarks(Status before, Status after) {
    return Stream.concat(before.marks().keySet().stream(), after.marks().keySet().stream())
        .filter(name -> !RuleMarks.isOne(name))
        .filter(name -> !Objects.equals(before.marks().get(name), after.marks().get(name)));
  }
}
