package dev.veracity.core.store;

import dev.veracity.core.record.NewBlock;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import javax.annotation.Nullable;

/** The counts of what was read. They stay for good, whatever becomes of the records. */
public interface LedgerStore {
  /**
   * As {@link BlockStore#capture}, and in the same commit changes the lanes that the function
   * names, given the blocks' ids.
   */
  List<Long> capture(
      List<NewBlock> blocks, Function<List<Long>, List<LaneStep>> steps, Instant now);

  /**
   * Of all files and topics but staged ones, or of the named one, as they are at one moment. Those
   * that don't add up come first, and then the most recently active.
   */
  List<Balance> balances(String profile, @Nullable String source, int limit);
}
