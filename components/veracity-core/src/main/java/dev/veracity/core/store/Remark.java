package dev.veracity.core.store;

import java.util.BitSet;
import java.util.Map;
import java.util.Objects;

/** Why a job skipped, or failed on, some records of one block. */
public final class Remark {
  private final long blockId;
  private final boolean failed;
  private final String reason;
  private final BitSet offsets;
  private final Map<Integer, String> quotes;

  public Remark(
      long blockId, boolean failed, String reason, BitSet offsets, Map<Integer, String> quotes) {
    this.blockId = blockId;
    this.failed = failed;
    this.reason = reason;
    this.offsets = offsets;
    this.quotes = quotes;
  }

  public long blockId() {
    return blockId;
  }

  public boolean failed() {
    return failed;
  }

  /** What its records have in common. It may have a place for a quote. */
  public String reason() {
    return reason;
  }

  public BitSet offsets() {
    return offsets;
  }

  /** By offset, the value that a record's own reason quotes. It is erased with the record. */
  public Map<Integer, String> quotes() {
    return quotes;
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
        && offsets.equals(that.offsets)
        && quotes.equals(that.quotes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(blockId, failed, reason, offsets, quotes);
  }
}
