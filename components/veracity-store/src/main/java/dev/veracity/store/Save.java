package dev.veracity.store;

import static java.util.Objects.requireNonNull;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Tally;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.BlockVersion;
import dev.veracity.core.store.JobStep;
import dev.veracity.store.codec.MessageCodec;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** One {@link BlockStore#save}: encoded when it is made, and written when it is run. */
final class Save implements Database.Work<BlockStore.Saved> {
  private final List<BlockUpdate> updates;
  @Nullable private final JobStep step;
  private final Map<Long, BlockState> states = new HashMap<>();
  private final List<Object[]> blocks = new ArrayList<>();
  private final List<Object[]> messages = new ArrayList<>();
  private final List<Object[]> changes = new ArrayList<>();
  private final List<Object[]> queues = new ArrayList<>();
  private final Tallies tallies;

  Save(List<BlockUpdate> updates, @Nullable JobStep step) {
    this.updates = updates;
    this.step = step;
    Tally tally = new Tally();
    for (BlockUpdate update : updates) {
      encode(update);
      tally.addAll(update.tally());
    }
    tallies = new Tallies(tally);
  }

  private void encode(BlockUpdate update) {
    Block block = update.block();
    BlockState state = new BlockState(block);
    if (states.put(block.id(), state) != null) {
      throw new IllegalArgumentException("Block " + block.id() + " is in one save twice");
    }
    if (state.isEmpty()) {
      return;
    }
    blocks.add(Sql.row(state.values(), block.id()));
    state.queues().forEach(queue -> queues.add(Sql.row(queue, block.id())));
    Message[] written = update.messages();
    if (written != null) {
      messages.add(
          Sql.row(block.id(), block.revision(), MessageCodec.encode(Arrays.asList(written))));
    }
    Change change = update.change();
    if (change != null) {
      changes.add(Sql.row(block.id(), block.revision(), Changes.values(change)));
    }
  }

  @Override
  public BlockStore.Saved run(Sql sql) throws SQLException {
    boolean fresh = lockBlocks(sql);
    if (step != null && !JdbcJobStore.lockRunning(sql, step)) {
      return BlockStore.Saved.JOB_LOST;
    }
    if (!fresh) {
      return BlockStore.Saved.STALE;
    }
    sql.batch(
        "UPDATE veracity_block SET revision = ?, statuses = ?, claim = ?, lookup = ?, weight = ?, states = ?, untried_states = ? WHERE id = ?",
        blocks);
    sql.update("DELETE FROM veracity_queue WHERE block_id = ANY(?)", states.keySet());
    sql.batch("INSERT INTO veracity_queue VALUES (?, ?)", queues);
    sql.batch("INSERT INTO veracity_message VALUES (?, ?, ?)", messages);
    sql.batch("INSERT INTO veracity_change VALUES (?, ?, ?, ?, ?)", changes);
    erase(sql);
    if (step != null) {
      JdbcJobStore.advance(sql, step);
    }
    tallies.add(sql);
    return BlockStore.Saved.DONE;
  }

  /** Whether each block is still at the revision before. */
  private boolean lockBlocks(Sql sql) throws SQLException {
    String query =
        "SELECT id, revision FROM veracity_block b WHERE id = ANY(?) AND "
            + JdbcBlockStore.VISIBLE
            + " ORDER BY id";
    Set<BlockVersion> stored =
        new HashSet<>(
            sql.list(
                sql.dialect().locking(query),
                cells -> new BlockVersion(cells.number(), cells.integer()),
                states.keySet()));
    return updates.stream()
        .map(BlockUpdate::block)
        .allMatch(block -> stored.contains(new BlockVersion(block.id(), block.revision() - 1)));
  }

  private void erase(Sql sql) throws SQLException {
    List<Long> emptied = new ArrayList<>();
    for (BlockUpdate update : updates) {
      Block block = update.block();
      if (!update.deleted().isEmpty()) {
        Erasure.quotes(sql, block.id(), update.deleted());
      }
      if (Erasure.deletesFiles(update)) {
        Erasure.files(sql, block, update.deleted());
      }
      if (requireNonNull(states.get(block.id())).isEmpty()) {
        emptied.add(block.id());
      } else if (!update.deleted().isEmpty()) {
        Erasure.records(sql, block.id(), update.deleted());
      }
    }
    Erasure.blocks(sql, emptied);
  }
}
