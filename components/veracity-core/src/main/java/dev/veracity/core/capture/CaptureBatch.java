package dev.veracity.core.capture;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.record.Block;
import dev.veracity.core.store.Lane;
import dev.veracity.core.store.LaneStep;
import dev.veracity.core.store.LedgerStore;
import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Messages that wait for one commit, because their source is acknowledged for many at a time. None
 * is durable before {@link #write} returns. The counts of what was read share that commit.
 */
public final class CaptureBatch {
  private final LedgerStore ledger;
  private final Echoes echoes;
  private final Clock clock;
  private final List<GroupCommit.Waiter> waiting = new ArrayList<>();

  /** By profile, topic and lane. */
  private final Map<List<String>, List<UnaryOperator<Lane>>> counts = new HashMap<>();

  CaptureBatch(LedgerStore ledger, Echoes echoes, Clock clock) {
    this.echoes = echoes;
    this.ledger = ledger;
    this.clock = clock;
  }

  /**
   * The position is as for {@link Capture#keep}, and makes it safe to write twice.
   *
   * @return the record's id, once it is written; or {@link Fate#ECHO}
   */
  public synchronized LongSupplier add(
      Intake intake, Reject reject, String position, @Nullable String fingerprint) {
    GroupCommit.Waiter record =
        new GroupCommit.Waiter(
            intake, reject, intake.sourceKey(position), Echoes.digestOf(intake, fingerprint));
    waiting.add(record);
    return () -> record.id;
  }

  /**
   * Counts a message that is done with.
   *
   * @param lane the partition and its reader, within which offsets rise
   */
  public synchronized void count(String topic, String lane, long offset, long stamp, Fate fate) {
    for (String profile : fate.profiles()) {
      counts
          .computeIfAbsent(List.of(profile, topic, lane), any -> new ArrayList<>())
          .add(before -> fate.countIn(before, profile, offset, stamp));
    }
  }

  /** Throws {@link StoreException} if the store fails, and then keeps them for the next call. */
  public synchronized void write() {
    while (waiting.size() > Block.MAX_RECORDS) {
      write(waiting.subList(0, Block.MAX_RECORDS), List.of());
    }
    if (!waiting.isEmpty() || !counts.isEmpty()) {
      List<LaneStep> steps = new ArrayList<>();
      counts.forEach(
          (lane, messages) -> steps.add(step(lane.get(0), lane.get(1), lane.get(2), messages)));
      write(waiting, steps);
      counts.clear();
    }
  }

  private void write(List<GroupCommit.Waiter> records, List<LaneStep> steps) {
    List<GroupCommit.Waiter> tried =
        records.stream().map(GroupCommit.Waiter::again).collect(Collectors.toList());
    echoes.settle(tried);
    List<GroupCommit.Waiter> fresh = new ArrayList<>();
    for (int i = 0; i < records.size(); i++) {
      if (tried.get(i).id == 0) {
        fresh.add(records.get(i));
      }
    }
    Instant now = clock.instant();
    ledger.capture(
        fresh.stream()
            .map(record -> BlockBuilder.single(record.intake, record.reject, record.sourceKey, now))
            .collect(Collectors.toList()),
        ids -> {
          for (int i = 0; i < ids.size(); i++) {
            fresh.get(i).id = ids.get(i);
          }
          return steps;
        },
        now);
    records.clear();
  }

  private static LaneStep step(
      String profile, String topic, String lane, List<UnaryOperator<Lane>> messages) {
    return new LaneStep(
        profile,
        topic,
        Hashes.of(profile, topic, lane),
        before -> {
          Lane after = before;
          for (UnaryOperator<Lane> message : messages) {
            after = message.apply(after);
          }
          return after;
        });
  }
}
