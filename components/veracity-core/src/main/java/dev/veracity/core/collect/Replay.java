package dev.veracity.core.collect;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Verdict;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javax.annotation.Nullable;

/** Checks claimed records again and hands those that pass to a target. */
final class Replay {
  private Replay() {}

  /** Notes each outcome in the holding, for as long as the target is open and there is time. */
  static void deliver(Page claimed, Holding holding, Target target, BooleanSupplier hasTime) {
    for (Block block : claimed.blocks()) {
      Receipt receipt = holding.receipt(block.id());
      BitSet offsets = Objects.requireNonNull(block.claim()).offsets();
      for (int offset = offsets.nextSetBit(0);
          offset >= 0;
          offset = offsets.nextSetBit(offset + 1)) {
        if (!target.isOpen()) {
          return;
        }
        receipt.note(
            offset, deliver(Objects.requireNonNull(claimed.record(block, offset)), target));
        if (!hasTime.getAsBoolean()) {
          return;
        }
      }
    }
  }

  @Nullable
  private static Failure deliver(StoredRecord record, Target target) {
    if (record.source().inputType() == InputType.BATCH) {
      return target.deliver(record, record.message());
    }
    Verdict verdict = record.check();
    return verdict.passed()
        ? target.deliver(record, verdict.output())
        : Failure.of(verdict.errors());
  }
}
