package dev.veracity.core.record;

import java.time.Instant;

/** What never changes about a block. */
public final class BlockLabel {
  private final long id;
  private final Source source;
  private final long txnId;
  private final Instant insertTime;

  public BlockLabel(long id, Source source, long txnId, Instant insertTime) {
    this.id = id;
    this.source = source;
    this.txnId = txnId;
    this.insertTime = insertTime;
  }

  public long id() {
    return id;
  }

  public Source source() {
    return source;
  }

  public long txnId() {
    return txnId;
  }

  public Instant insertTime() {
    return insertTime;
  }
}
