package dev.veracity.core.collect;

import static dev.veracity.core.collect.Holding.BLOCKS_PER_WRITE;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Status;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Frees what a dead process had claimed, in such a way that a record that killed it can't loop. */
final class DeadClaims {
  private static final int MAX_STRIKES = 3;
  private static final Failure KILLS =
      Failure.of(
          List.of(
              new RecordError(
                  null,
                  Failure.CRASHED,
                  "The process died " + MAX_STRIKES + " times while it held this record.")));

  private final Store store;
  private final Clock clock;

  DeadClaims(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  void freeAll() {
    List<Block> claimed = store.blocks().claimed(0, BLOCKS_PER_WRITE);
    while (!claimed.isEmpty()) {
      free(claimed);
      claimed = store.blocks().claimed(claimed.get(claimed.size() - 1).id(), BLOCKS_PER_WRITE);
    }
  }

  /** The block as it is once no dead process claims it. */
  Block free(Block found) {
    List<Block> freed = found.claim() == null ? List.of() : free(List.of(found));
    return freed.isEmpty() ? found : freed.get(0);
  }

  private List<Block> free(List<Block> claimed) {
    Set<Long> dead =
        claimed.stream()
            .map(block -> Objects.requireNonNull(block.claim()).lease())
            .distinct()
            .filter(lease -> !store.leases().isHeld(lease))
            .collect(Collectors.toSet());
    return dead.isEmpty()
        ? List.of()
        : store
            .blocks()
            .edit(
                claimed.stream().map(Block::id).collect(Collectors.toList()),
                block -> without(dead, block));
  }

  private BlockEdit without(Set<Long> deadLeases, Block block) {
    BlockEdit edit = new BlockEdit(block, "interrupted", 0, "recovery", clock.instant());
    Claim claim = block.claim();
    if (claim != null && deadLeases.contains(claim.lease())) {
      edit.claim(null);
      if (claim.risky()) {
        claim.offsets().stream()
            .forEach(
                offset -> edit.set(offset, struck(Objects.requireNonNull(block.status(offset)))));
      }
    }
    return edit;
  }

  private static Status.Builder struck(Status status) {
    int strikes = status.strikes() + 1;
    return strikes < MAX_STRIKES ? status.toBuilder().strikes(strikes) : KILLS.replayed(status);
  }
}
