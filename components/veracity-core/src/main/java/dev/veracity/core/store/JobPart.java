package dev.veracity.core.store;

import java.util.BitSet;
import java.util.Objects;

/** The records of one block that a job matched. */
public final class JobPart {
  private final long blockId;
  private final int revision;
  private final BitSet offsets;

  public JobPart(long blockId, int revision, BitSet offsets) {
    this.blockId = blockId;
    this.revision = revision;
    this.offsets = offsets;
  }

  public long blockId() {
    return blockId;
  }

  /** The block's at that moment: a record with a later version has changed since. */
  public int revision() {
    return revision;
  }

  public BitSet offsets() {
    return offsets;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof JobPart)) {
      return false;
    }
    JobPart that = (JobPart) other;
    return blockId == that.blockId && revision == that.revision && offsets.equals(that.offsets);
  }

  @Override
  public int hashCode() {
    return Objects.hash(blockId, revision, offsets);
  }
}
