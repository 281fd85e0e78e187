package dev.veracity.core.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The keys of the rows and files that have left. A run reserves keys in many short commits, and
 * then confirms them all at once or withdraws them.
 */
public interface KeyStore {
  /**
   * Reserves the keys that nobody has, and gives the holders of the others. It opens the run if
   * that is new. No two callers get the same key.
   *
   * @param pool names the keys that expire at the same age
   * @param keys each with the id of its record, or 0
   */
  Map<RowKey, KeyHolder> reserve(
      long run, long lease, long pool, Map<RowKey, Long> keys, Instant now);

  /** Frees the pool's confirmed keys from this time or earlier, and gives their number. */
  long expire(long pool, Instant until);

  /** How many keys {@link #expire} would free. */
  long countExpired(long pool, Instant until);

  /** Frees those of the keys that this run has reserved. */
  void forget(long run, List<RowKey> keys);

  /** Keeps the run's keys until they expire, unless it was withdrawn. */
  void confirm(long run);

  /** Frees all keys of an open run. A confirmed one is left alone. */
  void withdraw(long run);

  /** The lease of each open run, by its id. */
  Map<Long, Long> open();
}
