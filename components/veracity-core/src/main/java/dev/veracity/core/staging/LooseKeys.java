package dev.veracity.core.staging;

import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Stage;
import dev.veracity.core.reference.Keys;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.RowKey;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;

/**
 * The keys of one type that a target has from rows that are deleted, not approved, or have another
 * key now. A row that takes such a key replaces what the target has under it.
 */
final class LooseKeys {
  private final RecordType type;
  private final SeenKeys places = new SeenKeys();
  private final List<Holder> holders = new ArrayList<>();

  LooseKeys(DeployOrder order, StagedRows staged, RecordType type) {
    this.type = type;
    staged.forEach(
        order.profile,
        type,
        row -> {
          Stage stage = order.stageOf(row);
          stage.leftOn(order.target).forEach(revision -> add(row, revision));
          int there = stage.on(order.target);
          if (there != Stage.NONE && !keepsKey(row, there)) {
            add(row, there);
          }
        });
  }

  /** The row from which the target has this output's key. Each is given once. */
  @Nullable
  Holder take(Body output) {
    if (holders.isEmpty()) {
      return null;
    }
    RowKey key = Keys.identity(type, output);
    return places.has(key) ? holders.set((int) places.ownerOf(key), null) : null;
  }

  private boolean keepsKey(StoredRecord row, int there) {
    return StagedRows.isApproved(row.status())
        && (there == row.stage().output()
            || keyAt(row, there).equals(keyAt(row, row.stage().output())));
  }

  private void add(StoredRecord row, int revision) {
    places.add(keyAt(row, revision), holders.size());
    holders.add(new Holder(row, revision));
  }

  private RowKey keyAt(StoredRecord row, int revision) {
    return Keys.identity(type, row.messageAt(revision).body());
  }

  /** One output of one row, on the target. */
  static final class Holder {
    private final long blockId;
    private final int offset;
    private final int revision;

    private Holder(StoredRecord row, int revision) {
      this.blockId = row.block().id();
      this.offset = row.offset();
      this.revision = revision;
    }

    /** Notes that the target has accepted this in its place. */
    void yieldTo(Shipment taker, StageEdits edits, String target) {
      int gone = revision;
      if (taker.id() != blockId + offset || taker.revision != gone) {
        edits.add(blockId, offset, gone, stage -> stage.removed(target, gone));
      }
    }
  }
}
