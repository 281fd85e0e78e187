package dev.veracity.core.store;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Tally;
import dev.veracity.core.record.Total;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The records. Those of a transaction that is still open are invisible to every method here. */
public interface BlockStore {

  /**
   * The ids of blocks that are read together lie less than this far apart. That bounds their
   * records, each of which may have a long status of its own.
   */
  int SPAN = 10 * Block.MAX_RECORDS;

  /** What became of a {@link #save}. */
  enum Saved {
    DONE,
    /** A block has another revision by now, or is gone. Nothing was written. */
    STALE,
    /** The job was cancelled or taken over. Nothing was written. */
    JOB_LOST
  }

  /**
   * Stores blocks that belong to no file, each as a transaction of its own, with their tallies.
   *
   * @return the id of each block. One with a source key holds one record; if its position is in the
   *     store or earlier in the list, it is left out, and the id is that of the stored record.
   */
  List<Long> capture(List<NewBlock> blocks);

  /**
   * The next matching blocks within one {@link #SPAN}, in the order of id. None only at the end.
   */
  List<Block> find(BlockQuery query, long afterId, int limit);

  /** The blocks with these ids that still exist, in the order of id. */
  List<Block> get(Collection<Long> blockIds);

  /** The block in whose range of ids this one lies. */
  @Nullable
  Block containing(long recordId);

  /** The next blocks that have a claim, of any profile, in the order of id. */
  List<Block> claimed(long afterId, int limit);

  /**
   * For each version that still exists, the messages written at that revision of that block, by
   * offset: null where the revision wrote none. A list decodes a message each time it is asked.
   */
  Map<BlockVersion, List<Message>> messages(Collection<BlockVersion> versions);

  /** For each block that still exists, the origins by offset: null for a deleted record. */
  Map<Long, List<Origin>> origins(Collection<Long> blockIds);

  /** The rows of this source that are stored and not deleted, each with its record's id. */
  void rowsOf(String sourceKey, RowVisitor visitor);

  /** Takes one stored row. */
  interface RowVisitor {
    void visit(long row, long recordId);
  }

  /** The history of a block, oldest first. */
  List<Change> changes(long blockId);

  /**
   * Hands over the histories of these blocks, each oldest first. The visitor must not call the
   * store.
   */
  void visitChanges(Collection<Long> blockIds, BiConsumer<Long, Change> visitor);

  /** What one job did to these blocks, by block id, in however many writes. */
  Map<Long, Change> changes(long jobId, Collection<Long> blockIds);

  /**
   * Writes new revisions with their messages, history and tallies, and a job's progress with them.
   * A record whose status became null is erased from every version, its origin, history, file and
   * quotes in remarks included; a block with no record left goes altogether.
   */
  Saved save(List<BlockUpdate> updates, @Nullable JobStep step);

  /**
   * A save that is never stale. It locks those of the blocks that exist, and only then asks for the
   * updates to them, and after that for the step. Neither may call the store.
   */
  Saved saveLocked(
      Collection<Long> blockIds,
      Function<List<Block>, List<BlockUpdate>> updates,
      Supplier<JobStep> step);

  /**
   * Edits blocks as they are now, and again for as long as another writer comes between.
   *
   * @return the blocks that changed, as they were written
   */
  default List<Block> edit(Collection<Long> blockIds, Function<Block, BlockEdit> editor) {
    while (true) {
      List<BlockUpdate> updates =
          BlockEdit.toUpdates(get(blockIds).stream().map(editor).collect(Collectors.toList()));
      if (updates.isEmpty() || save(updates, null) == Saved.DONE) {
        return updates.stream().map(BlockUpdate::block).collect(Collectors.toList());
      }
    }
  }

  /** Edits any number of blocks, in writes that each hold at most a {@link #SPAN} of records. */
  default void editInSpans(Collection<Long> blockIds, Function<Block, BlockEdit> editor) {
    List<Long> ids = List.copyOf(blockIds);
    int atOnce = SPAN / Block.MAX_RECORDS;
    for (int from = 0; from < ids.size(); from += atOnce) {
      edit(ids.subList(from, Math.min(ids.size(), from + atOnce)), editor);
    }
  }

  /** All that was added to the profile's tally. */
  Tally tally(String profile);

  /** The same, summed over sources and hours. */
  List<Total> totals(String profile);
}
