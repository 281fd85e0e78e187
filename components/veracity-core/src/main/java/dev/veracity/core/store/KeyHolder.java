package dev.veracity.core.store;

/** The row that has a key already. */
public final class KeyHolder {
  private final long recordId;
  private final long children;
  private final long run;
  private final long lease;
  private final boolean withdrawn;

  public KeyHolder(long recordId, long children, long run, long lease, boolean withdrawn) {
    this.recordId = recordId;
    this.children = children;
    this.run = run;
    this.lease = lease;
    this.withdrawn = withdrawn;
  }

  /** 0 unless the row was a replayed record. */
  public long recordId() {
    return recordId;
  }

  /** As in {@link RowKey#children}. */
  public long children() {
    return children;
  }

  public long run() {
    return run;
  }

  /** The lease of its run, or 0 once that is confirmed. */
  public long lease() {
    return lease;
  }

  /** Whether the withdrawal of its run has begun. */
  public boolean isWithdrawn() {
    return withdrawn;
  }
}
