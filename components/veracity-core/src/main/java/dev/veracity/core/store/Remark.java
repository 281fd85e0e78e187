package dev.veracity.core.store;

import java.util.BitSet;
import java.util.Objects;

/** Why a job skipped, or failed on, some records of one block. */
public final class Remark {
  private final long blockId;
  private final boolean failed;
  private final String reason;
  private final BitSet offsets;

  public Remark(long blockId, boolean failed, String reason, BitSet offsets) {
    this.blockId = blockId;
    this.failed = failed;
    this.reason = reason;
    this.offsets = offsets;
  }

  public long blockId() {
    return blockId;
  }

  public boolean failed() {
    return failed;
  }

  public String reason() {
    return reason;
  }

  public BitSet offsets() {
    return offsets;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Remark)) {
      return false;
    }
    Remark that = (Remark) other;
    return blockId == that.blockId
        && failed == that.failed
        && reason.equals(that.reason)
        && offsets.equals(that.offsets);
  }

  @Override
  public int hashCode() {
    return Objects.hash(blockId, failed, reason, offsets);
  }
}
