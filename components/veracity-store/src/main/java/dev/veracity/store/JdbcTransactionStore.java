package dev.veracity.store;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Tally;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Reading;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.TransactionStore;
import dev.veracity.store.codec.Blobs;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.annotation.Nullable;

/**
 * Transactions of files. Every write locks the open one's row, which fences it from a withdrawal.
 */
final class JdbcTransactionStore implements TransactionStore {
  private static final int BLOCKS_A_COMMIT = 16;

  private final Database database;

  JdbcTransactionStore(Database database) {
    this.database = database;
  }

  @Nullable
  @Override
  public Long begin(Reading reading, long lease) {
    return database.write(sql -> begin(sql, reading, lease)).orElse(null);
  }

  private static Optional<Long> begin(Sql sql, Reading reading, long lease) throws SQLException {
    Counters counters = Counters.lock(sql);
    if (sql.exists("SELECT 1 FROM veracity_open_txn WHERE file_key = ?", reading.fileKey())) {
      return Optional.empty();
    }
    long id = counters.nextTxn();
    counters.save(sql);
    sql.update(
        "INSERT INTO veracity_txn (id, "
            + Sources.COLUMNS
            + ", file_key, caller, start_time) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        Sql.row(
            id,
            Sources.values(reading.source()),
            reading.fileKey(),
            reading.caller(),
            reading.time()));
    sql.update(
        "INSERT INTO veracity_open_txn VALUES (?, ?, ?, FALSE, ?, ?)",
        id,
        reading.fileKey(),
        lease,
        counters.lastRecord(),
        counters.lastRecord());
    return Optional.of(id);
  }

  @Override
  public List<Long> append(long txnId, List<NewBlock> blocks) {
    List<EncodedBlock> encoded = EncodedBlock.of(blocks);
    return database.write(
        sql -> {
          lockOpen(sql, txnId);
          Counters counters = Counters.lock(sql);
          EncodedBlock.Inserts inserts = new EncodedBlock.Inserts();
          List<Long> ids = new ArrayList<>();
          encoded.forEach(block -> ids.add(inserts.add(block, counters, txnId)));
          counters.save(sql);
          inserts.run(sql);
          sql.update(
              "UPDATE veracity_open_txn SET last_id = ? WHERE id = ?",
              counters.lastRecord(),
              txnId);
          return ids;
        });
  }

  @Override
  public void writeFile(long txnId, InputStream bytes) {
    byte[] buffer = new byte[FilePieces.PIECE_BYTES];
    List<Object[]> rows = new ArrayList<>();
    boolean last = false;
    for (int piece = 0; !last; piece++) {
      int length;
      try {
        length = bytes.readNBytes(buffer, 0, buffer.length);
      } catch (IOException e) {
        throw new StoreException("The file could not be read into the store: " + e, e);
      }
      last = length < buffer.length;
      rows.add(Sql.row(txnId, piece, last, Blobs.pack(buffer, length)));
      if (last || rows.size() == FilePieces.PIECES_A_COMMIT) {
        database.change(
            sql -> {
              lockOpen(sql, txnId);
              sql.batch("INSERT INTO veracity_file_piece VALUES (?, ?, ?, ?)", rows);
            });
        rows.clear();
      }
    }
  }

  @Override
  public InputStream readFile(long fileId) {
    return new FilePieces(database, fileId);
  }

  @Override
  public void commit(long txnId, long read, RowCounts counts, Tally tally) {
    Tallies tallies = new Tallies(tally);
    database.change(
        sql -> {
          lockOpen(sql, txnId);
          reveal(sql, txnId, read, counts);
          tallies.add(sql);
        });
  }

  @Override
  public BlockStore.Saved commitWith(long txnId, BlockUpdate update) {
    Save save = new Save(List.of(update), null);
    return database.write(
        sql -> {
          lockOpen(sql, txnId);
          BlockStore.Saved saved = save.run(sql);
          if (saved == BlockStore.Saved.DONE) {
            reveal(sql, txnId, 0, new RowCounts(0, 0, 0));
          }
          return saved;
        });
  }

  private static void reveal(Sql sql, long txnId, long read, RowCounts counts) throws SQLException {
    sql.update("DELETE FROM veracity_open_txn WHERE id = ?", txnId);
    sql.update(
        "UPDATE veracity_txn SET rows_read = ?, delivered = ?, quarantined = ?, removed = ? WHERE id = ?",
        read,
        counts.delivered(),
        counts.quarantined(),
        counts.removed(),
        txnId);
  }

  private static void lockOpen(Sql sql, long txnId) throws SQLException {
    if (!sql.exists(
        sql.dialect().locking("SELECT 1 FROM veracity_open_txn WHERE id = ? AND NOT withdrawn"),
        txnId)) {
      throw new StoreException(
          "Transaction "
              + txnId
              + " is no longer open: it was committed or withdrawn. If its records are missing, read the file again.");
    }
  }

  @Override
  public void withdraw(long txnId) {
    boolean more = true;
    while (more) {
      more = database.write(sql -> withdrawSome(sql, txnId));
    }
  }

  /** The row that hides the rest goes last, so whoever finds it after a crash can carry on. */
  private static boolean withdrawSome(Sql sql, long txnId) throws SQLException {
    if (sql.update("UPDATE veracity_open_txn SET withdrawn = TRUE WHERE id = ?", txnId) == 0) {
      return false;
    }
    long[] range =
        sql.list(
                "SELECT after_id, last_id FROM veracity_open_txn WHERE id = ?",
                cells -> new long[] {cells.number(), cells.number()},
                txnId)
            .get(0);
    List<Long> blocks =
        sql.list(
            "SELECT id FROM veracity_block WHERE id > ? AND id <= ? AND txn_id = ? ORDER BY id LIMIT ?",
            Cells::number,
            range[0],
            range[1],
            txnId,
            BLOCKS_A_COMMIT);
    if (!blocks.isEmpty()) {
      Erasure.blocks(sql, blocks);
      sql.update(
          "UPDATE veracity_open_txn SET after_id = ? WHERE id = ?",
          blocks.get(blocks.size() - 1),
          txnId);
      return true;
    }
    if (FilePieces.deleteSome(sql, txnId)) {
      return true;
    }
    sql.update("DELETE FROM veracity_open_txn WHERE id = ?", txnId);
    sql.update("DELETE FROM veracity_txn WHERE id = ?", txnId);
    return false;
  }

  @Override
  public Map<Long, Long> open() {
    // Whoever asks is looking for abandoned work, and a sweep that a crash cut short is some.
    FilePieces.sweep(database);
    Map<Long, Long> leases = new TreeMap<>();
    database
        .list(
            "SELECT id, lease FROM veracity_open_txn",
            cells -> Map.entry(cells.number(), cells.number()))
        .forEach(entry -> leases.put(entry.getKey(), entry.getValue()));
    return leases;
  }
}
