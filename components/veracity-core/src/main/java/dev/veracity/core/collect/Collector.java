package dev.veracity.core.collect;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.record.Failure;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.Presence;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javax.annotation.Nullable;

/** A collection agent: each poll claims records, delivers them and records what became of them. */
public final class Collector implements AutoCloseable {
  /** A slow target's outcomes are recorded this often, so that a crash repeats little. */
  private static final long SETTLE_MILLIS = 1000;

  private final Store store;
  private final Clock clock;
  private final CollectOrder order;
  private final Claimer claimer;
  private final Breaker breaker;
  @Nullable private Holding unsettled;
  @Nullable private Presence presence;
  private Sieve sieve;

  /** The patience is its {@link Breaker}'s. */
  Collector(Store store, Clock clock, CollectOrder order, int patience) {
    this.store = store;
    this.clock = clock;
    this.order = order;
    this.claimer = new Claimer(store, clock, order, true);
    this.breaker = new Breaker(patience);
    this.sieve = new Sieve(order.selection().profile());
  }

  /**
   * Deals with up to one batch of records; none means that none is waiting, unless it was {@link
   * #stoppedBy stopped}. If the store fails, the outcomes are kept and the next poll records them
   * first, so an outage repeats no delivery.
   */
  public CollectCounts poll(Target target) {
    joinRoster();
    Target guarded = breaker.guard(target);
    return pollFor(
        (claimed, holding, hasTime) -> Replay.deliver(claimed, holding, sieve, guarded, hasTime));
  }

  /** The same for a target that takes the payloads of several records at once. */
  CollectCounts pollInLists(RowTarget target) {
    RowTarget guarded = breaker.guard(target);
    return pollFor(
        (claimed, holding, hasTime) ->
            Replay.deliverInLists(claimed, holding, sieve, guarded, hasTime));
  }

  /** Why the last poll took its target to be down, if it did. Wait before the next one. */
  @Nullable
  public synchronized Failure stoppedBy() {
    return breaker.stoppedBy();
  }

  private synchronized void joinRoster() {
    if (presence == null) {
      presence = Roster.join(store, order);
    }
  }

  private interface Handover {
    void deliver(Page claimed, Holding holding, BooleanSupplier hasTime);
  }

  private synchronized CollectCounts pollFor(Handover handover) {
    breaker.resume();
    CollectCounts counts = deliver(this::claimOldest, handover);
    if (breaker.startSample()) {
      Claimer sampler = new Claimer(store, clock, order, true);
      return counts.plus(
          deliver(holding -> sampler.claimSample(holding, breaker.wantsNewest()), handover));
    }
    if (counts.collected() == 0 && breaker.stoppedBy() == null) {
      breaker.forget();
      // A run ends when nothing is waiting.
      sieve = new Sieve(order.selection().profile());
    }
    return counts;
  }

  private Page claimOldest(Holding holding) {
    boolean fromStart = claimer.isAtStart();
    Page claimed = claimer.claimNext(holding);
    return claimed.blocks().isEmpty() && !fromStart ? claimer.claimNext(holding) : claimed;
  }

  private CollectCounts deliver(Function<Holding, Page> claim, Handover handover) {
    settle();
    Holding holding = new Holding(store, clock, order.caller().name());
    unsettled = holding;
    try {
      Page claimed = claim.apply(holding);
      long deadline = clock.millis() + SETTLE_MILLIS;
      handover.deliver(claimed, holding, () -> clock.millis() < deadline);
      return holding.counts();
    } catch (Breaker.Stop stopped) {
      return holding.counts();
    } finally {
      settle();
    }
  }

  @Override
  public synchronized void close() {
    if (presence != null) {
      presence.close();
      presence = null;
    }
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
