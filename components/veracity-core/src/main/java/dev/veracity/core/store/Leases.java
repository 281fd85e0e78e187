package dev.veracity.core.store;

/**
 * Tells work that someone is doing from work that was abandoned. Transactions, jobs and claims each
 * carry a lease, and whoever finds one that is not held cleans up or carries on.
 */
public interface Leases {

  /** A new lease, never 0, which this process holds until it lets go, hangs or dies. */
  long take();

  /** Never fails, even while the store is down. */
  void letGo(long lease);

  /** False from the moment that its process is dead, so that a restart waits for nothing. */
  boolean isHeld(long lease);
}
