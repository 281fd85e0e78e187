package dev.veracity.core.record;

import javax.annotation.Nullable;

/**
 * Up to {@link #MAX_RECORDS} records that were captured together and have consecutive ids. The
 * store reads and writes whole blocks: one database row for a thousand records is where its speed
 * comes from. This is the small part that changes; messages and origins are read on demand.
 */
public final class Block {
  public static final int MAX_RECORDS = 1000;

  private final BlockLabel label;
  private final int revision;
  private final Status[] statuses;
  @Nullable private final Claim claim;
  private final byte[] lookup;
  private final long weight;

  /** Takes the arrays over. The status of a deleted record is null. */
  public Block(
      BlockLabel label,
      int revision,
      Status[] statuses,
      @Nullable Claim claim,
      byte[] lookup,
      long weight) {
    this.label = label;
    this.revision = revision;
    this.statuses = statuses;
    this.claim = claim;
    this.lookup = lookup;
    this.weight = weight;
  }

  /** The id of its first record. */
  public long id() {
    return label.id();
  }

  public BlockLabel label() {
    return label;
  }

  /** Starts at 0 and rises with every write, so that a writer who read an older one loses. */
  public int revision() {
    return revision;
  }

  /** How many records it was made with. */
  public int size() {
    return statuses.length;
  }

  /** The status of the record {@code id() + offset}, or null if that was deleted. */
  @Nullable
  public Status status(int offset) {
    return statuses[offset];
  }

  @Nullable
  public Claim claim() {
    return claim;
  }

  public boolean isClaimed(int offset) {
    return claim != null && claim.offsets().get(offset);
  }

  /** What tells a search by key that it can pass this block over. Opaque to the store. */
  public byte[] lookup() {
    return lookup;
  }

  /** Roughly the bytes that its messages take in memory. */
  public long weight() {
    return weight;
  }

  Status[] copyOfStatuses() {
    return statuses.clone();
  }
}
