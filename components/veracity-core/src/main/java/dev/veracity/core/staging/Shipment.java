package dev.veracity.core.staging;

import dev.veracity.core.message.Body;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.reference.Keys;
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

  /** What the target has under this output's key from another row, or from this one before. */
  @Nullable private final LooseKeys.Holder replaced;

  static Shipment deletion(StoredRecord row, RecordType type, int revision) {
    return new Shipment(row, type, RowChange.DELETED, revision, false, null);
  }

  /** Of the approved output. The target has {@code there} of the row. */
  static Shipment of(StoredRecord row, RecordType type, @Nullable Body there, LooseKeys loose) {
    boolean sameKey =
        there != null && Keys.identity(type, there).equals(Keys.identity(type, row.output()));
    LooseKeys.Holder replaced = sameKey ? null : loose.take(row.output());
    RowChange change = sameKey || replaced != null ? RowChange.CHANGED : RowChange.NEW;
    return new Shipment(
        row, type, change, row.stage().output(), there != null && !sameKey, replaced);
  }

  private Shipment(
      StoredRecord row,
      RecordType type,
      RowChange change,
      int revision,
      boolean rekeyed,
      @Nullable LooseKeys.Holder replaced) {
    this.replaced = replaced;
    this.blockId = row.block().id();
    this.offset = row.offset();
    this.type = type;
    this.change = change;
    this.revision = revision;
    this.body = row.messageAt(revision).body();
    this.rekeyed = rekeyed;
  }

  /** A row with no key is known by its values, so the target has all of them if it knows it. */
  boolean isThereAlready() {
    return change == RowChange.CHANGED && Keys.ofKey(type, body) == null;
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
      if (replaced != null) {
        replaced.yieldTo(this, edits, target);
      }
    }
  }
}
