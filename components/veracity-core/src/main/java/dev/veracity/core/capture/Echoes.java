package dev.veracity.core.capture;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.Echo;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Knows a record again that was replayed through a broker, so that a second failure in its route
 * makes no second record. The message can't carry an id, so it is known by a fingerprint.
 */
public final class Echoes {
  private final Store store;
  private final Clock clock;

  Echoes(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /**
   * Call it before the message is sent, because a reader may have it before the broker answers.
   *
   * @return false if another replay has this fingerprint
   */
  public boolean expect(StoredRecord record, String fingerprint) {
    Echo echo = new Echo(record.block().id(), record.offset(), record.status().attempts());
    return store.echoes().add(digest(record.source(), fingerprint), echo);
  }

  /** The id of the record that this route's message is the replay of, or 0. */
  public long idOf(Source source, String fingerprint) {
    return store.echoes().find(List.of(digest(source, fingerprint))).values().stream()
        .mapToLong(Echo::recordId)
        .findAny()
        .orElse(0);
  }

  @Nullable
  static String digestOf(Intake intake, @Nullable String fingerprint) {
    return fingerprint == null ? null : digest(intake.source(), fingerprint);
  }

  /** Another route that reads the same message keeps a record of its own. */
  private static String digest(Source source, String fingerprint) {
    return Hashes.of(source.profile(), source.workflow(), fingerprint);
  }

  /** Fails the records that these are echoes of, and gives each such waiter its record's id. */
  void settle(List<GroupCommit.Waiter> waiters) {
    Map<String, Echo> known =
        store
            .echoes()
            .find(
                waiters.stream()
                    .map(waiter -> waiter.digest)
                    .filter(Objects::nonNull)
                    .collect(Collectors.toList()));
    for (GroupCommit.Waiter waiter : waiters) {
      Echo echo = known.get(waiter.digest);
      if (echo != null) {
        store.blocks().edit(List.of(echo.blockId()), block -> failed(block, echo, waiter));
        boolean stillStored =
            store.blocks().get(List.of(echo.blockId())).stream()
                .anyMatch(block -> block.status(echo.offset()) != null);
        waiter.id = stillStored ? echo.recordId() : 0;
      }
    }
  }

  private BlockEdit failed(Block block, Echo echo, GroupCommit.Waiter waiter) {
    String route = waiter.intake.source().workflow();
    BlockEdit edit = new BlockEdit(block, "replay", 0, route, clock.instant());
    Status status = block.status(echo.offset());
    // With more attempts, this failure has been counted and the message is only read again.
    if (status != null && status.attempts() <= echo.attempts()) {
      edit.set(echo.offset(), waiter.reject.failure().replayed(status));
      Claim claim = block.claim();
      if (claim != null) {
        // Its collector may not have recorded the delivery yet, and now must not.
        BitSet others = (BitSet) claim.offsets().clone();
        others.clear(echo.offset());
        edit.claim(new Claim(claim.lease(), others, claim.risky()));
      }
    }
    return edit;
  }
}
