package dev.veracity.core.staging;

import dev.veracity.core.message.Body;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StoredRecord;
import java.util.List;
import javax.annotation.Nullable;

/** One output of one row on its way to a target. */
final class Shipment {
  final long blockId;
  final int offset;
  final RecordType type;
  final RowChange change;
  final int revision;
  final Body body;

  /** Whether the target has the row under another key, which it must then delete. */
  final boolean rekeyed;

  Shipment(StoredRecord row, RecordType type, RowChange change, int revision, boolean rekeyed) {
    this.blockId = row.block().id();
    this.offset = row.offset();
    this.type = type;
    this.change = change;
    this.revision = revision;
    this.body = row.messageAt(revision).body();
    this.rekeyed = rekeyed;
  }

  long id() {
    return blockId + offset;
  }

  /** With no refusal, the target has accepted it. */
  void note(StageEdits edits, String target, @Nullable String refusal) {
    // Copies, so that the edit does not keep the body.
    int sent = revision;
    boolean otherKey = rekeyed;
    if (refusal != null) {
      edits.add(blockId, offset, refusal, stage -> stage.refused(target, refusal));
    } else if (change == RowChange.DELETED) {
      edits.add(blockId, offset, sent, stage -> stage.removed(target, sent));
    } else {
      edits.add(
          blockId,
          offset,
          List.of(sent, otherKey),
          stage -> stage.deployed(target, sent, otherKey));
    }
  }
}
