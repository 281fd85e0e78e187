package dev.veracity.store.database;

import dev.veracity.core.store.Leases;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The leases of one open store: a random node id, then a count. On H2 no other lease is held,
 * because no other store can have the file.
 */
final class OwnLeases implements Leases {
  private final int node = ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);
  private final Set<Long> held = new HashSet<>();
  private long last = (long) node << Integer.SIZE;

  static int nodeOf(long lease) {
    return (int) (lease >>> Integer.SIZE);
  }

  int node() {
    return node;
  }

  @Override
  public synchronized long take() {
    held.add(++last);
    return last;
  }

  @Override
  public synchronized void letGo(long lease) {
    held.remove(lease);
  }

  @Override
  public synchronized boolean isHeld(long lease) {
    return held.contains(lease);
  }

  /** The last lease taken and those still held, at one moment, as two parameters. */
  synchronized Object[] snapshot() {
    return Sql.row(last, List.copyOf(held));
  }
}
