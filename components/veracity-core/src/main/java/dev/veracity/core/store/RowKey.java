package dev.veracity.core.store;

/** A 128-bit digest of what identifies a row or file. Only that counts for equality. */
public final class RowKey {
  private final long high;
  private final long low;
  private final long children;

  public RowKey(long high, long low, long children) {
    this.high = high;
    this.low = low;
    this.children = children;
  }

  public long high() {
    return high;
  }

  public long low() {
    return low;
  }

  /** A digest of the row's children, or 0 if it has none. */
  public long children() {
    return children;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RowKey && high == ((RowKey) other).high && low == ((RowKey) other).low;
  }

  @Override
  public int hashCode() {
    return (int) low;
  }
}
