package dev.veracity.core.collect;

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

/** Frees what a dead process had claimed, in such a way that a record that killed it can't loop. */
final class DeadClaims {
  private static final int MAX_STRIKES = 3;
  private static final Failure KILLS =
      Failure.of(
          List.of(
              new RecordError(
                  null,
                  "CRASHED",
                  "The process died " + MAX_STRIKES + " times while it held this record.")));

  private final Store store;
  private final Clock clock;

  DeadClaims(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  void freeAll() {
    store.blocks().claimed().forEach(this::free);
  }

  /** The block as it is once no dead process claims it. */
  Block free(Block found) {
    Claim dead = found.claim();
    if (dead == null || store.leases().isHeld(dead.lease())) {
      return found;
    }
    List<Block> freed =
        store
            .blocks()
            .edit(
                List.of(found.id()),
                block -> {
                  BlockEdit edit =
                      new BlockEdit(block, "interrupted", 0, "recovery", clock.instant());
                  Claim claim = block.claim();
                  if (claim != null && claim.lease() == dead.lease()) {
                    edit.claim(null);
                    if (claim.risky()) {
                      claim.offsets().stream()
                          .forEach(
                              offset ->
                                  edit.set(
                                      offset,
                                      struck(Objects.requireNonNull(block.status(offset)))));
                    }
                  }
                  return edit;
                });
    return freed.isEmpty() ? found : freed.get(0);
  }

  private static Status.Builder struck(Status status) {
    int strikes = status.strikes() + 1;
    return strikes < MAX_STRIKES ? status.toBuilder().strikes(strikes) : KILLS.replayed(status);
  }
}
