package dev.veracity.core.record;

import java.util.BitSet;

/** The released records of a block that one collector is delivering. */
public final class Claim {
  private final long lease;
  private final BitSet offsets;
  private final boolean risky;

  public Claim(long lease, BitSet offsets, boolean risky) {
    this.lease = lease;
    this.offsets = offsets;
    this.risky = risky;
  }

  public long lease() {
    return lease;
  }

  /** Callers must not change them. */
  public BitSet offsets() {
    return offsets;
  }

  /** Whether a user's route gets them, so that one of them may be what kills the process. */
  public boolean risky() {
    return risky;
  }
}
