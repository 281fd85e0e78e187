package dev.veracity.core.staging;

import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Weight;
import dev.veracity.core.reference.Dependants;
import dev.veracity.core.reference.Keys;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * One run to one target: new and changed rows with referenced ones first, then deleted ones
 * backwards.
 */
final class Deployment {
  private static final int ROWS_BETWEEN_NOTES = 1000;

  private final DeployOrder order;
  private final StagedRows staged;
  private final DeployTarget target;
  private final StageEdits edits;
  private final Runnable afterSending;
  private final DeployReport report;
  private final Prerequisites prerequisites;
  private final List<Shipment> unsent = new ArrayList<>();
  private final RowSet tried = new RowSet();
  private final RowSet accepted = new RowSet();
  private final RowSet rekeyed = new RowSet();
  private long unsentWeight;
  private boolean holdsBack;

  /** What the target says of each row goes into the edits, which the caller saves. */
  Deployment(
      DeployOrder order,
      StagedRows staged,
      DeployTarget target,
      StageEdits edits,
      Runnable afterSending) {
    this.order = order;
    this.staged = staged;
    this.target = target;
    this.edits = edits;
    this.afterSending = afterSending;
    this.report = new DeployReport(order);
    this.prerequisites = new Prerequisites(order.types);
  }

  /** The profile's types, each after those that it refers to, as far as circles allow. */
  static List<RecordType> inOrder(Profile profile) {
    List<RecordType> ordered = new ArrayList<>();
    Set<RecordType> met = new HashSet<>();
    profile.types().values().forEach(type -> place(type, met, ordered));
    return ordered;
  }

  private static void place(
      @Nullable RecordType type, Set<RecordType> met, List<RecordType> ordered) {
    if (type != null && met.add(type)) {
      type.references().forEach(reference -> place(reference.type(), met, ordered));
      ordered.add(type);
    }
  }

  DeployReport run() {
    order.profile.referenceData().refresh();
    for (RecordType type : order.types) {
      if (prerequisites.isReferenced(type)) {
        forEachDue(
            type, (row, stage) -> prerequisites.await(type, row.output(), onTarget(row, stage)));
      }
    }
    // Rows that refer to their own type may take a pass for each level.
    long before;
    do {
      before = report.collected();
      holdsBack = false;
      order.types.forEach(type -> sendDue(type, false));
    } while (holdsBack && report.collected() > before);
    if (holdsBack) {
      order.types.forEach(type -> sendDue(type, true));
    }
    for (int i = order.types.size() - 1; i >= 0; i--) {
      sendDeleted(order.types.get(i));
    }
    return report;
  }

  private void forEachDue(RecordType type, BiConsumer<StoredRecord, Stage> visitor) {
    staged.forEach(
        order.profile,
        type,
        row -> {
          Stage stage = order.stageOf(row);
          if (StagedRows.isApproved(row.status())
              && stage.on(order.target) != stage.output()
              && !tried.has(row.id())) {
            visitor.accept(row, stage);
          }
        });
  }

  private void sendDue(RecordType type, boolean lastPass) {
    LooseKeys loose = new LooseKeys(order, staged, type);
    forEachDue(
        type,
        (row, stage) -> {
          Reference awaited = prerequisites.awaitedBy(type, row.output());
          if (awaited != null && type.equals(awaited.type())) {
            flush();
            awaited = prerequisites.awaitedBy(type, row.output());
          }
          if (awaited != null && !lastPass) {
            holdsBack = true;
            return;
          }
          tried.add(row.id());
          Shipment shipment = Shipment.of(row, type, onTarget(row, stage), loose);
          // Work that was cut off, or ran beside an approval, may not have sent the row back.
          Reference withdrawn = Dependants.withdrawnFrom(row, type.references());
          if (withdrawn != null) {
            holdBack(shipment, withdrawn, "is not approved");
          } else if (awaited != null) {
            holdBack(shipment, awaited, "has not reached the target");
          } else if (shipment.isThereAlready()) {
            note(shipment, null);
          } else {
            send(shipment);
          }
        });
    flush();
  }

  private void holdBack(Shipment row, Reference reference, String state) {
    settle(row, "it was not sent, since the " + reference.source() + " that it refers to " + state);
  }

  private void sendDeleted(RecordType type) {
    List<SeenKeys> kept = new ArrayList<>(1);
    staged.forEach(
        order.profile,
        type,
        row -> {
          for (int revision : outdated(row)) {
            if (kept.isEmpty()) {
              kept.add(keysToKeep(type));
            }
            Shipment shipment = Shipment.deletion(row, type, revision);
            if (kept.get(0).has(Keys.identity(type, shipment.body))) {
              shipment.note(edits, order.target, null);
            } else {
              send(shipment);
            }
          }
        });
    flush();
  }

  /** The outputs of a row that the target has, and must not keep. */
  private List<Integer> outdated(StoredRecord row) {
    Stage stage = order.stageOf(row);
    List<Integer> revisions = new ArrayList<>(stage.leftOn(order.target));
    int there = stage.on(order.target);
    // What this run has sent is not noted yet if it goes to a file.
    if (there != Stage.NONE
        && (stage.isDeleted() || (rekeyed.has(row.id()) && there != stage.output()))) {
      revisions.add(there);
    }
    if (accepted.has(row.id())) {
      revisions.remove(Integer.valueOf(stage.output()));
    }
    return revisions;
  }

  /** A key that has passed to another row is that row's on the target too, and must stay. */
  private SeenKeys keysToKeep(RecordType type) {
    SeenKeys keys = new SeenKeys();
    staged.forEach(
        order.profile,
        type,
        row -> {
          Stage stage = order.stageOf(row);
          Body there =
              accepted.has(row.id())
                  ? row.output()
                  : stage.isDeleted() ? null : onTarget(row, stage);
          if (there != null) {
            keys.add(Keys.identity(type, there), 0);
          }
        });
    return keys;
  }

  @Nullable
  private Body onTarget(StoredRecord row, Stage stage) {
    int revision = stage.on(order.target);
    return revision == Stage.NONE ? null : row.messageAt(revision).body();
  }

  private void send(Shipment shipment) {
    unsent.add(shipment);
    unsentWeight += Weight.of(shipment.body);
    if (unsent.size() >= ROWS_BETWEEN_NOTES || Page.isFull(0, unsentWeight)) {
      flush();
    }
  }

  private void flush() {
    try {
      for (RowChange change : RowChange.values()) {
        List<Shipment> rows =
            unsent.stream().filter(row -> row.change == change).collect(Collectors.toList());
        if (!rows.isEmpty()) {
          deliver(rows, target.rows(rows.get(0).type, change));
        }
      }
    } finally {
      // What a target took before it went down must not be sent again.
      afterSending.run();
    }
    unsent.clear();
    unsentWeight = 0;
    order.progress.update("Deploying to " + order.target, report.collected(), 0);
  }

  private void deliver(List<Shipment> rows, RowTarget into) {
    for (int from = 0, size; from < rows.size(); from += size) {
      size = Math.min(into.batchSize(), rows.size() - from);
      List<Shipment> batch = rows.subList(from, from + size);
      into.deliver(
          batch.stream().map(row -> row.body).collect(Collectors.toList()),
          (index, failure) ->
              settle(batch.get(index), failure == null ? null : failure.errors().get(0).message()));
    }
  }

  private void settle(Shipment row, @Nullable String refusal) {
    report.add(row, refusal);
    note(row, refusal);
  }

  private void note(Shipment row, @Nullable String refusal) {
    row.note(edits, order.target, refusal);
    if (refusal == null && row.change != RowChange.DELETED) {
      accepted.add(row.id());
      prerequisites.arrive(row.type, row.body);
      if (row.rekeyed) {
        rekeyed.add(row.id());
      }
    }
  }
}
