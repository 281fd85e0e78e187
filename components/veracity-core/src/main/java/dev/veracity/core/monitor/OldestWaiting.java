package dev.veracity.core.monitor;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * Finds the oldest waiting record of one profile and input type. It goes on from where it last
 * found it, so that a scrape does not walk past a million delivered records each time.
 */
final class OldestWaiting {
  /** A record behind that place can wait again, and the totals don't always show it. */
  private static final Duration START_OVER = Duration.ofMinutes(10);

  private final BlockStore store;
  private final BlockQuery query;
  private long afterId;
  private long lastSettled;
  private Instant started = Instant.MIN;

  OldestWaiting(BlockStore store, String profile, InputType inputType) {
    this.store = store;
    this.query =
        new BlockQuery(profile, inputType, null, Set.of(State.NEW, State.UPDATED), null, false);
  }

  /** Takes the numbers of records that wait, and that no longer do. Zero if none waits. */
  synchronized Duration age(long waiting, long settled, Instant now) {
    if (settled < lastSettled || now.isAfter(started.plus(START_OVER))) {
      afterId = 0;
      started = now;
    }
    lastSettled = settled;
    if (waiting == 0) {
      return Duration.ZERO;
    }
    List<Block> first = firstAfter(afterId);
    if (first.isEmpty()) {
      first = firstAfter(0);
    }
    if (first.isEmpty()) {
      return Duration.ZERO;
    }
    afterId = first.get(0).id() - 1;
    Instant captured = first.get(0).label().insertTime();
    return captured.isAfter(now) ? Duration.ZERO : Duration.between(captured, now);
  }

  private List<Block> firstAfter(long id) {
    List<Block> first = store.find(query, id, 1);
    while (!first.isEmpty() && first.get(0).label().source().holdsStagedRows()) {
      first = store.find(query, first.get(0).id(), 1);
    }
    return first;
  }
}
