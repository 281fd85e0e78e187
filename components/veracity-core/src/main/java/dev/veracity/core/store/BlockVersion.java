package dev.veracity.core.store;

import java.util.Objects;

/** One revision of one block. */
public final class BlockVersion {
  private final long blockId;
  private final int revision;

  public BlockVersion(long blockId, int revision) {
    this.blockId = blockId;
    this.revision = revision;
  }

  public long blockId() {
    return blockId;
  }

  public int revision() {
    return revision;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof BlockVersion)) {
      return false;
    }
    BlockVersion that = (BlockVersion) other;
    return blockId == that.blockId && revision == that.revision;
  }

  @Override
  public int hashCode() {
    return Objects.hash(blockId, revision);
  }
}
