package dev.veracity.core.duplicate;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The keys of all that goes into one output. They are remembered only once that output is durable,
 * so a crash may let a row leave twice but never makes a duplicate of one that didn't leave. It
 * touches the store only if a key is reserved. For one thread at a time.
 */
public final class KeyMemory implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(KeyMemory.class);

  private final Store store;
  private final Clock clock;
  private final List<Reservation> open = new ArrayList<>();
  private long lease;

  public KeyMemory(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /** Frees the keys that dead processes had reserved. */
  public static void sweep(Store store) {
    store
        .keys()
        .open()
        .forEach(
            (run, lease) -> {
              if (!store.leases().isHeld(lease)) {
                store.keys().withdraw(run);
              }
            });
  }

  /** For a part of the output that can be taken back by itself, such as one file. */
  public Reservation begin() {
    Reservation reservation = new Reservation(store, clock, this::lease);
    open.add(reservation);
    return reservation;
  }

  /** The output is durable. If the store fails, it can be called again. */
  public void confirm() {
    open.forEach(Reservation::confirm);
  }

  /** Frees what was not confirmed. */
  @Override
  public void close() {
    try {
      open.forEach(Reservation::withdraw);
    } catch (StoreException e) {
      LOG.debug("The reserved keys count for nothing, and are swept when the store is back", e);
    } finally {
      open.clear();
      if (lease != 0) {
        store.leases().letGo(lease);
        lease = 0;
      }
    }
  }

  private long lease() {
    if (lease == 0) {
      lease = store.leases().take();
    }
    return lease;
  }
}
