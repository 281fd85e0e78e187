package dev.veracity.core.store;

import java.util.Objects;

/** What became of the rows of a file: read = delivered + quarantined + removed. */
public final class RowCounts {
  private final long delivered;
  private final long quarantined;
  private final long removed;

  public RowCounts(long delivered, long quarantined, long removed) {
    this.delivered = delivered;
    this.quarantined = quarantined;
    this.removed = removed;
  }

  public long delivered() {
    return delivered;
  }

  public long quarantined() {
    return quarantined;
  }

  public long removed() {
    return removed;
  }

  public long read() {
    return delivered + quarantined + removed;
  }

  public RowCounts plus(RowCounts other) {
    return new RowCounts(
        delivered + other.delivered, quarantined + other.quarantined, removed + other.removed);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof RowCounts)) {
      return false;
    }
    RowCounts that = (RowCounts) other;
    return delivered == that.delivered
        && quarantined == that.quarantined
        && removed == that.removed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(delivered, quarantined, removed);
  }
}
