package dev.veracity.store;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Source;
import dev.veracity.store.codec.MessageCodec;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A new block that lacks only its ids, so that no lock is held while it is encoded. */
final class EncodedBlock {
  private final NewBlock block;
  private final BlockState state;
  private final byte[] messages;
  private final Object[] origins;

  private EncodedBlock(NewBlock block) {
    this.block = block;
    this.state = new BlockState(block);
    this.messages = MessageCodec.encode(block.messages());
    this.origins = Origins.values(block);
  }

  static List<EncodedBlock> of(List<NewBlock> blocks) {
    List<EncodedBlock> encoded = new ArrayList<>();
    for (NewBlock block : blocks) {
      int size = block.statuses().size();
      if (size == 0
          || size > Block.MAX_RECORDS
          || size != block.messages().size()
          || size != block.origins().size()) {
        throw new IllegalArgumentException(
            "A block has 1 to "
                + Block.MAX_RECORDS
                + " records, each with a status, a message and an origin");
      }
      encoded.add(new EncodedBlock(block));
    }
    return encoded;
  }

  NewBlock block() {
    return block;
  }

  /** Gathers blocks and inserts them with one batch for each table. */
  static final class Inserts {
    private final List<Object[]> blocks = new ArrayList<>();
    private final List<Object[]> messages = new ArrayList<>();
    private final List<Object[]> origins = new ArrayList<>();
    private final List<Object[]> queues = new ArrayList<>();

    /** Gives the block's id. */
    long add(EncodedBlock encoded, Counters counters, long txnId) {
      NewBlock block = encoded.block;
      long id = counters.nextRecords(block.statuses().size());
      Source source = block.source();
      blocks.add(
          Sql.row(
              id,
              Sources.profileKey(source.profile()),
              Sources.values(source),
              txnId,
              block.insertTime(),
              encoded.state.values()));
      messages.add(Sql.row(id, 0, encoded.messages));
      origins.add(Sql.row(id, txnId, encoded.origins));
      encoded.state.queues().forEach(queue -> queues.add(Sql.row(queue, id)));
      return id;
    }

    void run(Sql sql) throws SQLException {
      sql.batch(
          "INSERT INTO veracity_block VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          blocks);
      sql.batch("INSERT INTO veracity_message VALUES (?, ?, ?)", messages);
      sql.batch("INSERT INTO veracity_origin VALUES (?, ?, ?, ?, ?, ?, ?, ?)", origins);
      sql.batch("INSERT INTO veracity_queue VALUES (?, ?)", queues);
    }
  }
}
