package dev.veracity.core.collect;

import dev.veracity.core.duplicate.DuplicateCheck;
import dev.veracity.core.duplicate.Match;
import dev.veracity.core.duplicate.Reservation;
import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.Verdict;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** Checks the records of one run of a collector as they leave, for duplicates too. */
final class Sieve {
  private final Profile profile;
  private final Map<String, DuplicateCheck> checks = new HashMap<>();
  private final SeenKeys seen = new SeenKeys();
  /** The keys that are reserved for the claimed records which no target has accepted, by id. */
  private final Map<Long, RowKey> reserved = new HashMap<>();

  private Map<RowKey, Match> earlier = Map.of();

  Sieve(Profile profile) {
    this.profile = profile;
    profile
        .types()
        .forEach(
            (name, type) -> checks.compute(name, (any, none) -> DuplicateCheck.of(profile, type)));
  }

  /** Runs the delivery of a claim, whose keys it reserves in one write. */
  void during(Page claimed, Reservation reservation, Runnable delivery) {
    Map<RowKey, Long> keys = new LinkedHashMap<>();
    for (Block block : claimed.blocks()) {
      DuplicateCheck check = checkOf(block);
      if (check != null && check.spansRuns()) {
        for (int offset : Objects.requireNonNull(block.claim()).offsets().stream().toArray()) {
          StoredRecord record = Objects.requireNonNull(claimed.record(block, offset));
          RowKey key = check.keyOf(record.check());
          if (key != null && keys.putIfAbsent(key, record.id()) == null) {
            reserved.put(record.id(), key);
          }
        }
      }
    }
    try {
      earlier = reservation.reserve(profile, keys);
      reserved.values().removeIf(earlier::containsKey);
      delivery.run();
    } finally {
      reserved.values().forEach(reservation::forget);
      reserved.clear();
    }
  }

  Verdict check(StoredRecord record) {
    Verdict verdict = record.check();
    DuplicateCheck check = checkOf(record.block());
    RowKey key = check == null ? null : check.keyOf(verdict);
    if (check == null || key == null) {
      return verdict;
    }
    Match match = earlier.get(key);
    Verdict judged = check.judge(verdict, match != null ? match : seen.add(key, record.id()));
    return check.isWaivedBy(Waiver.of(record.status())) ? verdict : judged;
  }

  void sent(StoredRecord record, @Nullable Failure failure) {
    if (failure == null && !reserved.isEmpty()) {
      reserved.remove(record.id());
    }
  }

  @Nullable
  private DuplicateCheck checkOf(Block block) {
    return checks.isEmpty() || block.label().source().inputType() == InputType.BATCH
        ? null
        : checks.get(block.label().source().udrType());
  }
}
