package dev.veracity.core.collect;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import javax.annotation.Nullable;

/** A collection agent: each poll claims records, delivers them and records what became of them. */
public final class Collector implements AutoCloseable {
  /** A slow target's outcomes are recorded this often, so that a crash repeats little. */
  private static final long SETTLE_MILLIS = 1000;

  private final Store store;
  private final Clock clock;
  private final CollectOrder order;
  private final Claimer claimer;
  @Nullable private Holding unsettled;

  Collector(Store store, Clock clock, CollectOrder order) {
    this.store = store;
    this.clock = clock;
    this.order = order;
    this.claimer = new Claimer(store, clock, order, true);
  }

  /**
   * Deals with up to one batch of records; none means that none is waiting. If the store fails, the
   * outcomes are kept and the next poll records them first, so an outage repeats no delivery.
   */
  public CollectCounts poll(Target target) {
    return claimFor(
        (claimed, holding, hasTime) -> Replay.deliver(claimed, holding, target, hasTime));
  }

  /** The same for a target that takes the payloads of several records at once. */
  CollectCounts pollInLists(RowTarget target) {
    return claimFor(
        (claimed, holding, hasTime) -> Replay.deliverInLists(claimed, holding, target, hasTime));
  }

  private interface Handover {
    void deliver(Page claimed, Holding holding, BooleanSupplier hasTime);
  }

  private synchronized CollectCounts claimFor(Handover handover) {
    settle();
    Holding holding = new Holding(store, clock, order.caller().name());
    unsettled = holding;
    try {
      boolean fromStart = claimer.isAtStart();
      Page claimed = claimer.claimNext(holding);
      if (claimed.blocks().isEmpty() && !fromStart) {
        claimed = claimer.claimNext(holding);
      }
      long deadline = clock.millis() + SETTLE_MILLIS;
      handover.deliver(claimed, holding, () -> clock.millis() < deadline);
      return holding.counts();
    } finally {
      settle();
    }
  }

  @Override
  public synchronized void close() {
    try {
      settle();
    } finally {
      if (unsettled != null) {
        unsettled.letGo();
      }
    }
  }

  private void settle() {
    if (unsettled != null) {
      unsettled.settle();
      unsettled = null;
    }
  }
}
