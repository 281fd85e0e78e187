package dev.veracity.core.record;

import dev.veracity.core.message.Message;
import java.util.BitSet;
import javax.annotation.Nullable;

/** The next revision of a block, to be written only if the store still has the one before. */
public final class BlockUpdate {
  private final Block block;
  @Nullable private final Change change;
  @Nullable private final Message[] messages;
  private final BitSet deleted;
  private final Tally tally;

  public BlockUpdate(
      Block block,
      @Nullable Change change,
      @Nullable Message[] messages,
      BitSet deleted,
      Tally tally) {
    this.block = block;
    this.change = change;
    this.messages = messages;
    this.deleted = deleted;
    this.tally = tally;
  }

  /** As it is to be. */
  public Block block() {
    return block;
  }

  /** Null if no record's history grows. */
  @Nullable
  public Change change() {
    return change;
  }

  /** By offset, those that this revision writes; null if it writes none. */
  @Nullable
  public Message[] messages() {
    return messages;
  }

  /** The offsets of the records that this revision deletes. */
  public BitSet deleted() {
    return deleted;
  }

  public Tally tally() {
    return tally;
  }
}
