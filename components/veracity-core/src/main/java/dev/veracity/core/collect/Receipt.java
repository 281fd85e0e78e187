package dev.veracity.core.collect;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Failure;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/**
 * What became of the claimed records of one block. It is small: a file keeps all until it is done.
 */
final class Receipt {
  private final BitSet delivered = new BitSet();
  private final Map<Failure, BitSet> failed = new HashMap<>();

  void note(int offset, @Nullable Failure failure) {
    (failure == null ? delivered : failed.computeIfAbsent(failure, any -> new BitSet()))
        .set(offset);
  }

  CollectCounts counts() {
    return new CollectCounts(delivered.cardinality(), countFailed(false), countFailed(true));
  }

  private long countFailed(boolean removals) {
    return failed.entrySet().stream()
        .filter(records -> records.getKey().isRemoval() == removals)
        .mapToLong(records -> records.getValue().cardinality())
        .sum();
  }

  /**
   * Records that it has no note of stay released, and those that have left the claim stay as they
   * are.
   */
  void applyTo(Block block, BlockEdit edit) {
    BitSet claimed = Objects.requireNonNull(block.claim()).offsets();
    delivered.stream()
        .filter(claimed::get)
        .forEach(
            offset -> edit.set(offset, Objects.requireNonNull(block.status(offset)).accepted()));
    failed.forEach(
        (failure, offsets) ->
            offsets.stream()
                .filter(claimed::get)
                .forEach(
                    offset ->
                        edit.set(
                            offset,
                            failure.replayed(Objects.requireNonNull(block.status(offset))))));
  }
}
