package dev.veracity.store;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockLabel;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Tally;
import dev.veracity.core.record.Total;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.BlockVersion;
import dev.veracity.core.store.JobStep;
import dev.veracity.store.codec.Blobs;
import dev.veracity.store.codec.MessageCodec;
import dev.veracity.store.codec.OffsetCodec;
import dev.veracity.store.codec.StatusCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** Reads and writes blocks. */
final class JdbcBlockStore implements BlockStore {
  /** Leaves out the rows of {@code b} whose transaction is open. */
  static final String VISIBLE =
      "NOT EXISTS (SELECT 1 FROM veracity_open_txn o WHERE o.id = b.txn_id)";

  private static final String SELECT =
      "SELECT b.id, "
          + Sources.COLUMNS
          + ", txn_id, insert_time, revision, statuses, claim, lookup, weight";
  private static final String STORED = " FROM veracity_block b WHERE " + VISIBLE;
  private static final String BLOCKS = SELECT + STORED;

  // A left join, because H2 then has to start from the queue.
  private static final String QUEUED =
      " FROM veracity_queue q LEFT JOIN veracity_block b ON b.id = q.block_id WHERE "
          + VISIBLE
          + " AND q.queue = ?";

  private final Database database;

  JdbcBlockStore(Database database) {
    this.database = database;
  }

  @Override
  public List<Long> capture(List<NewBlock> blocks) {
    List<EncodedBlock> encoded = EncodedBlock.of(blocks);
    return encoded.isEmpty() ? List.of() : database.write(sql -> capture(sql, encoded));
  }

  static List<Long> capture(Sql sql, List<EncodedBlock> blocks) throws SQLException {
    Counters counters = Counters.lock(sql);
    EncodedBlock.Inserts inserts = new EncodedBlock.Inserts();
    Map<List<Object>, Long> positions = new HashMap<>();
    Set<String> known = Origins.knownSources(sql, blocks);
    Tally tally = new Tally();
    List<Long> ids = new ArrayList<>();
    for (EncodedBlock encoded : blocks) {
      String sourceKey = encoded.block().sourceKey();
      long row = encoded.block().origins().get(0).row();
      List<Object> position = Arrays.asList(sourceKey, row);
      Long id = null;
      if (sourceKey != null) {
        id = positions.get(position);
        if (id == null && known.contains(sourceKey)) {
          id = Origins.recordAt(sql, sourceKey, row);
        }
      }
      if (id == null) {
        id = inserts.add(encoded, counters, counters.nextTxn());
        tally.addAll(encoded.block().tally());
      }
      positions.put(position, id);
      ids.add(id);
    }
    counters.save(sql);
    inserts.run(sql);
    new Tallies(tally).add(sql);
    return ids;
  }

  @Override
  public List<Block> find(BlockQuery query, long afterId, int limit) {
    return database.read(
        sql -> {
          int states = 0;
          for (State state : query.states()) {
            states |= StatusCodec.bit(state);
          }
          String udrType = query.udrType();
          String matches =
              " AND profile = ? AND input_type = ?"
                  + (udrType == null ? "" : " AND udr_type = ?")
                  + " AND "
                  + sql.dialect().bitAnd(query.untriedOnly() ? "untried_states" : "states", "?")
                  + " <> 0";
          Object[] values =
              Sql.row(
                  query.profile(),
                  query.inputType(),
                  udrType == null ? Sql.row() : udrType,
                  states);
          Destination destination = query.releasedTo();
          return destination == null
              ? next(
                  sql,
                  STORED + " AND profile_key = ?" + matches,
                  "profile_key",
                  "b.id",
                  Sql.row(Sources.profileKey(query.profile()), values),
                  afterId,
                  limit)
              : next(
                  sql,
                  QUEUED + matches,
                  "q.queue",
                  "q.block_id",
                  Sql.row(BlockState.queue(query.profile(), destination), values),
                  afterId,
                  limit);
        });
  }

  /** The next blocks within one span, along the index on these two columns. */
  private static List<Block> next(
      Sql sql, String from, String key, String id, Object[] values, long afterId, int limit)
      throws SQLException {
    String above = from + " AND " + id + " > ?";
    String inOrder = " ORDER BY " + key + ", " + id + " LIMIT ?";
    while (true) {
      Long first =
          sql.first("SELECT b.id" + above + inOrder, Cells::number, Sql.row(values, afterId, 1));
      if (first == null) {
        return List.of();
      }
      List<Block> blocks =
          sql.list(
              SELECT + above + " AND " + id + " < ?" + inOrder,
              JdbcBlockStore::read,
              Sql.row(values, first - 1, first + SPAN, limit));
      // Another writer may have come between the two queries, and none would mean the end.
      if (!blocks.isEmpty()) {
        return blocks;
      }
    }
  }

  @Override
  public List<Block> get(Collection<Long> blockIds) {
    List<Block> blocks =
        database.list(BLOCKS + " AND b.id = ANY(?)", JdbcBlockStore::read, Set.copyOf(blockIds));
    blocks.sort(Comparator.comparingLong(Block::id));
    return blocks;
  }

  @Nullable
  @Override
  public Block containing(long recordId) {
    // H2 can't walk an index backwards, and no block starts further back than this.
    long after = Math.max(recordId, 0) - Block.MAX_RECORDS;
    Block block =
        database.first(
            BLOCKS + " AND b.id = (SELECT MAX(id) FROM veracity_block WHERE id > ? AND id <= ?)",
            JdbcBlockStore::read,
            after,
            recordId);
    return block != null && recordId < block.id() + block.size() ? block : null;
  }

  @Override
  public List<Block> claimed(long afterId, int limit) {
    return database.read(
        sql ->
            next(
                sql, QUEUED, "q.queue", "q.block_id", Sql.row(BlockState.CLAIMED), afterId, limit));
  }

  private static Block read(Cells cells) throws SQLException {
    BlockLabel label =
        new BlockLabel(cells.number(), Sources.read(cells), cells.number(), cells.time());
    int revision = cells.integer();
    Status[] statuses = StatusCodec.decode(cells.bytes());
    byte[] claim = cells.optionalBytes();
    return new Block(
        label,
        revision,
        statuses,
        claim == null ? null : OffsetCodec.decodeClaim(claim),
        Blobs.unpack(cells.bytes()),
        cells.number());
  }

  @Override
  public Map<BlockVersion, List<Message>> messages(Collection<BlockVersion> versions) {
    String query =
        "SELECT messages FROM veracity_message m JOIN veracity_block b ON b.id = m.block_id WHERE m.block_id = ? AND m.revision = ? AND "
            + VISIBLE;
    Map<BlockVersion, List<Message>> messages = new HashMap<>();
    for (BlockVersion version : versions) {
      byte[] blob = database.first(query, Cells::bytes, version.blockId(), version.revision());
      if (blob != null) {
        messages.put(version, MessageCodec.decode(blob));
      }
    }
    return messages;
  }

  @Override
  public Map<Long, List<Origin>> origins(Collection<Long> blockIds) {
    return database.read(sql -> Origins.read(sql, blockIds));
  }

  @Override
  public void rowsOf(String sourceKey, RowVisitor visitor) {
    Origins.visitRows(database, sourceKey, visitor);
  }

  @Override
  public List<Change> changes(long blockId) {
    return database.list(
        "SELECT action, job_id, statuses FROM veracity_change WHERE block_id = ? ORDER BY revision",
        Changes::read,
        blockId);
  }

  @Override
  public Map<Long, Change> changes(long jobId, Collection<Long> blockIds) {
    Map<Long, Change> changes = new HashMap<>();
    visitChanges(
        " AND job_id = ?",
        (blockId, change) -> changes.merge(blockId, change, Change::plus),
        blockIds,
        jobId);
    return changes;
  }

  @Override
  public void visitChanges(Collection<Long> blockIds, BiConsumer<Long, Change> visitor) {
    visitChanges(" ORDER BY block_id, revision", visitor, blockIds);
  }

  /** One at a time, because a slow release leaves a thousand changes in a block. */
  private void visitChanges(String rest, BiConsumer<Long, Change> visitor, Object... values) {
    database.list(
        "SELECT block_id, action, job_id, statuses FROM veracity_change WHERE block_id = ANY(?)"
            + rest,
        cells -> {
          visitor.accept(cells.number(), Changes.read(cells));
          return true;
        },
        values);
  }

  @Override
  public Saved save(List<BlockUpdate> updates, @Nullable JobStep step) {
    Saved saved = database.write(new Save(updates, step));
    sweepFilesOf(updates);
    return saved;
  }

  @Override
  public Saved saveLocked(
      Collection<Long> blockIds,
      Function<List<Block>, List<BlockUpdate>> updates,
      Supplier<JobStep> step) {
    List<BlockUpdate> made = new ArrayList<>();
    Saved saved =
        database.write(
            sql -> {
              String query = sql.dialect().locking(BLOCKS + " AND b.id = ANY(?) ORDER BY b.id");
              made.addAll(updates.apply(sql.list(query, JdbcBlockStore::read, blockIds)));
              return new Save(made, step.get()).run(sql);
            });
    sweepFilesOf(made);
    return saved;
  }

  private void sweepFilesOf(List<BlockUpdate> updates) {
    if (updates.stream().anyMatch(Erasure::deletesFiles)) {
      try {
        FilePieces.sweep(database);
      } catch (StoreException e) {
        // The save stands, so it must not be reported as failed.
        System.getLogger(JdbcBlockStore.class.getName())
            .log(System.Logger.Level.WARNING, "A deleted file will be removed later", e);
      }
    }
  }

  @Override
  public Tally tally(String profile) {
    return Tallies.of(database, profile);
  }

  @Override
  public List<Total> totals(String profile) {
    return Tallies.totals(database, profile);
  }
}
