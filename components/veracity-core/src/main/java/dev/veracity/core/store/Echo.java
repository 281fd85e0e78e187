package dev.veracity.core.store;

/** A replay that was sent to a broker, from where it may come back to the route that stored it. */
public final class Echo {
  private final long blockId;
  private final int offset;
  private final int attempts;

  public Echo(long blockId, int offset, int attempts) {
    this.blockId = blockId;
    this.offset = offset;
    this.attempts = attempts;
  }

  public long blockId() {
    return blockId;
  }

  public int offset() {
    return offset;
  }

  public long recordId() {
    return blockId + offset;
  }

  /** The record's failed replays before this one. */
  public int attempts() {
    return attempts;
  }
}
