package dev.veracity.core.capture;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Tally;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.WriteBehind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Clock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The records of one file, which appear together or not at all. They are written as they come, on a
 * second thread, and closing it without a commit withdraws them. Threads may share it.
 */
public final class FileTransaction implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(FileTransaction.class);

  private final Store store;
  private final Clock clock;
  private final long id;
  private final long lease;
  private final String fileHash;
  private final WriteBehind<List<Long>> writer = new WriteBehind<>();
  private final Tally tally = new Tally();
  private final List<BlockBuilder> unwritten = new ArrayList<>();
  private int unwrittenRecords;
  private long unwrittenWeight;
  private long flushes;
  private long storedBefore;
  private long added;
  private boolean ended;

  FileTransaction(Store store, Clock clock, long id, long lease, String fileHash) {
    this.store = store;
    this.clock = clock;
    this.id = id;
    this.lease = lease;
    this.fileHash = fileHash;
  }

  /** Stores the file itself, and gives the body that stands for it. */
  public FileBody write(InputFile file) {
    try (InputStream bytes = Files.newInputStream(file.path())) {
      store.transactions().writeFile(id, bytes);
      return new FileBody(id, file.size());
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file.path() + ": " + e.getMessage(), e);
    }
  }

  /**
   * The rows of one type in the file, or in one part of it. Keep it while that part is being read:
   * each call asks the store which of its rows are there.
   *
   * @param splitPath where in the file the part lies; empty for the file itself
   */
  public Rows rows(Intake intake, String splitPath) {
    return new Rows(intake, intake.sourceKey(fileHash + splitPath));
  }

  /** The rows met so far that are records, from this reading or an earlier one. */
  public synchronized long records() {
    return added + storedBefore;
  }

  /**
   * Makes the records visible, and returns when that is durable.
   *
   * @param rowsMet as the reader counted them, and not the sum of their fates
   */
  public synchronized void commit(long rowsMet, RowCounts counts) {
    flush();
    writer.await();
    store.transactions().commit(id, rowsMet - storedBefore, counts, tally);
    ended = true;
  }

  /** The same for a batch or a staged load, which are no part of a reconciliation. */
  public void commit(RowCounts counts) {
    commit(0, counts);
  }

  /** Keeps the file that it wrote if, and only if, this update of a batch is saved with it. */
  public synchronized boolean commitWith(BlockUpdate update) {
    ended = store.transactions().commitWith(id, update) == BlockStore.Saved.DONE;
    return ended;
  }

  @Override
  public synchronized void close() {
    writer.close();
    try {
      if (!ended) {
        ended = true;
        store.transactions().withdraw(id);
      }
    } catch (StoreException e) {
      LOG.debug("Transaction {} stays invisible, and is swept when the store is back", id, e);
    } finally {
      store.leases().letGo(lease);
    }
  }

  private void flush() {
    if (unwritten.isEmpty()) {
      return;
    }
    List<BlockBuilder> builders = List.copyOf(unwritten);
    writer.start(
        () -> {
          List<NewBlock> blocks =
              builders.stream().map(BlockBuilder::build).collect(Collectors.toList());
          blocks.forEach(block -> tally.addAll(block.tally()));
          return store.transactions().append(id, blocks);
        });
    unwritten.clear();
    unwrittenRecords = 0;
    unwrittenWeight = 0;
    flushes++;
  }

  /** Numbered rows, each of which is stored at most once however often the file is read. */
  public final class Rows {
    private final Intake intake;
    private final String sourceKey;
    private final BitSet stored = new BitSet();
    private final BitSet unmet = new BitSet();
    @Nullable private BlockBuilder builder;
    private long builderFlush;

    private Rows(Intake intake, String sourceKey) {
      this.intake = intake;
      this.sourceKey = sourceKey;
      store.blocks().rowsOf(sourceKey, (row, recordId) -> stored.set(Math.toIntExact(row)));
      unmet.or(stored);
    }

    /** Whether the row is in the store, from this reading or an earlier one. */
    public boolean holds(long row) {
      synchronized (FileTransaction.this) {
        int number = Math.toIntExact(row);
        if (unmet.get(number)) {
          unmet.clear(number);
          storedBefore++;
        }
        return stored.get(number);
      }
    }

    /** Stores the row, unless it is stored already. */
    public void add(Reject reject) {
      synchronized (FileTransaction.this) {
        if (ended) {
          throw new IllegalStateException("The file has been acknowledged, so no row can join it.");
        }
        if (holds(reject.row())) {
          return;
        }
        if (builder == null || builder.isFull() || builderFlush != flushes) {
          builder = new BlockBuilder(intake, sourceKey, clock.instant());
          builderFlush = flushes;
          unwritten.add(builder);
        }
        unwrittenWeight += builder.add(reject);
        added++;
        stored.set(Math.toIntExact(reject.row()));
        if (Page.isFull(++unwrittenRecords, unwrittenWeight)) {
          flush();
        }
      }
    }
  }
}
