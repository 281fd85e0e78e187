package dev.veracity.core.store;

import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Tally;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * The transactions of files. One is written in many short commits and stays invisible until it is
 * committed, so a large file keeps no other writer waiting. Writing to one that was withdrawn
 * fails.
 */
public interface TransactionStore {

  /** The new transaction's id, or null if an open one has the same file key. */
  @Nullable
  Long begin(Reading reading, long lease);

  /** Adds blocks, without their tallies, and gives the id of each. Positions are not checked. */
  List<Long> append(long txnId, List<NewBlock> blocks);

  /** Keeps a file's bytes in pieces, with the transaction's id as the file's id. */
  void writeFile(long txnId, InputStream bytes);

  /** Streams a file piece by piece; it fails, not ends, if the file is deleted meanwhile. */
  InputStream readFile(long fileId);

  /**
   * Makes all of it visible at once. Its counts stay for good, whatever becomes of its records.
   *
   * @param read the rows that the reader met, but for those that an earlier reading has counted
   */
  void commit(long txnId, long read, RowCounts counts, Tally tally);

  /**
   * Commits one that wrote only a file, together with the update that gives it to a batch. If that
   * is stale, it stays open.
   */
  BlockStore.Saved commitWith(long txnId, BlockUpdate update);

  /** Removes an open transaction with all that it wrote. A committed one is left alone. */
  void withdraw(long txnId);

  /** The lease of each open transaction, by its id. */
  Map<Long, Long> open();
}
