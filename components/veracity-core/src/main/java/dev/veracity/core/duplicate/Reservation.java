package dev.veracity.core.duplicate;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.store.KeyHolder;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import javax.annotation.Nullable;

/** The keys that one run holds in the store while its rows are on their way. */
public final class Reservation {
  /** The most keys that are worth one write. */
  public static final int KEYS_PER_WRITE = 10_000;

  private final Store store;
  private final Clock clock;
  private final LongSupplier lease;
  private final List<RowKey> unwanted = new ArrayList<>();
  private long run;

  Reservation(Store store, Clock clock, LongSupplier lease) {
    this.store = store;
    this.clock = clock;
    this.lease = lease;
  }

  /**
   * Reserves the keys in one write, and gives the match of each that another row has.
   *
   * @param keys each with the id of its record, or 0
   */
  public Map<RowKey, Match> reserve(Profile profile, Map<RowKey, Long> keys) {
    return keys.isEmpty() ? Map.of() : reserve(Pool.ROWS.of(profile), keys);
  }

  /** Reserves a file's checksum, if the profile asks for that. Null unless it is a duplicate. */
  @Nullable
  public CancelBatchException reserveFile(Profile profile, @Nullable RecordType type, String hash) {
    Duration age = profile.duplicateFilesWithin();
    if (age == null) {
      return null;
    }
    List<String> parts = List.of(type == null ? "" : type.name(), hash);
    RowKey key = DuplicateCheck.digest(profile.name(), parts, 0);
    long pool = Pool.FILES.of(profile);
    store.keys().expire(pool, clock.instant().minus(age));
    Match match = reserve(pool, Map.of(key, 0L)).get(key);
    if (match == null) {
      return null;
    }
    return new CancelBatchException(
        CancelBatchException.DUPLICATE_BATCH,
        "A file with the same checksum "
            + (match == Match.UNSETTLED ? "was being read" : "has been read recently")
            + ". Release this batch to read it anyway.");
  }

  /** The key's row has not left after all. */
  public void forget(RowKey key) {
    unwanted.add(key);
    if (unwanted.size() >= KEYS_PER_WRITE) {
      flush();
    }
  }

  /** Frees all its keys. */
  public void withdraw() {
    if (run != 0) {
      store.keys().withdraw(run);
      run = 0;
    }
    unwanted.clear();
  }

  void confirm() {
    if (run != 0) {
      flush();
      store.keys().confirm(run);
      run = 0;
    }
  }

  private Map<RowKey, Match> reserve(long pool, Map<RowKey, Long> keys) {
    Map<RowKey, Match> matches = new HashMap<>();
    Map<RowKey, Long> asked = keys;
    while (!asked.isEmpty()) {
      if (run == 0) {
        run = UUID.randomUUID().getLeastSignificantBits();
      }
      Map<RowKey, KeyHolder> holders =
          store.keys().reserve(run, lease.getAsLong(), pool, asked, clock.instant());
      Map<Long, Boolean> cleared = new HashMap<>();
      Map<RowKey, Long> again = new LinkedHashMap<>();
      asked.forEach(
          (key, recordId) -> {
            KeyHolder holder = holders.get(key);
            if (holder == null) {
              return;
            }
            if (cleared.computeIfAbsent(holder.run(), any -> clearIfDead(holder))) {
              again.put(key, recordId);
            } else if (recordId == 0 || recordId != holder.recordId()) {
              matches.put(key, matchOf(key, holder));
            }
          });
      asked = again;
    }
    return matches;
  }

  private Match matchOf(RowKey key, KeyHolder holder) {
    // What is under the same lease goes into the same output, and leaves together or not at all.
    return holder.lease() == 0 || holder.lease() == lease.getAsLong()
        ? Match.of(key.children(), holder.children())
        : Match.UNSETTLED;
  }

  private boolean clearIfDead(KeyHolder holder) {
    boolean dead =
        holder.isWithdrawn() || (holder.lease() != 0 && !store.leases().isHeld(holder.lease()));
    if (dead) {
      store.keys().withdraw(holder.run());
    }
    return dead;
  }

  private void flush() {
    if (run != 0 && !unwanted.isEmpty()) {
      store.keys().forget(run, unwanted);
    }
    unwanted.clear();
  }
}
