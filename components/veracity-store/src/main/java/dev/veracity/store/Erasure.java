package dev.veracity.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Status;
import dev.veracity.store.codec.MessageCodec;
import dev.veracity.store.codec.ValueCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes deleted records out of every table that holds something of them. */
final class Erasure {
  private static final String VERSION = " WHERE block_id = ? AND revision = ?";

  private Erasure() {}

  static void blocks(Sql sql, List<Long> ids) throws SQLException {
    // One block a statement, because H2 holds the rows that a statement deletes in memory.
    List<Object[]> each = ids.stream().map(id -> Sql.row(id)).collect(toList());
    sql.batch("DELETE FROM veracity_block WHERE id = ?", each);
    for (String table : List.of("queue", "message", "origin", "change", "echo")) {
      sql.batch("DELETE FROM veracity_" + table + " WHERE block_id = ?", each);
    }
  }

  /** The reasons of jobs stay, but not the values that they quote. */
  static void quotes(Sql sql, long blockId, BitSet deleted) throws SQLException {
    String remarks = " FROM veracity_remark WHERE block_id = ?";
    String one = " AND job_id = ? AND place = ?";
    for (Object[] key :
        sql.list(
            "SELECT job_id, place" + remarks + " AND failed",
            cells -> Sql.row(blockId, cells.number(), cells.number()),
            blockId)) {
      Map<Integer, String> kept =
          new LinkedHashMap<>(
              ValueCodec.<Map<Integer, String>>decode(
                  sql.list("SELECT quotes" + remarks + one, Cells::bytes, key).get(0)));
      if (kept.keySet().removeIf(deleted::get)) {
        sql.update(
            "UPDATE veracity_remark SET quotes = ? WHERE block_id = ?" + one,
            Sql.row(ValueCodec.encode(kept), key));
      }
    }
  }

  static boolean deletesFiles(BlockUpdate update) {
    return update.block().label().source().inputType() == InputType.BATCH
        && !update.deleted().isEmpty();
  }

  /** The files of deleted batches. It reads their messages, so it comes first. */
  static void files(Sql sql, Block block, BitSet deleted) throws SQLException {
    for (int revision : revisions(sql, "veracity_message", block.id())) {
      List<Message> messages = messages(sql, block.id(), revision);
      for (int offset : deleted.stream().toArray()) {
        Message message = messages.get(offset);
        if (message != null && message.body() instanceof FileBody) {
          FilePieces.markDeleted(sql, ((FileBody) message.body()).fileId());
        }
      }
    }
  }

  /** Rewrites the block's versions, one at a time, without these records. */
  static void records(Sql sql, long blockId, BitSet deleted) throws SQLException {
    for (int revision : revisions(sql, "veracity_message", blockId)) {
      List<Message> kept = without(messages(sql, blockId, revision), deleted);
      sql.update(
          "UPDATE veracity_message SET messages = ?" + VERSION,
          MessageCodec.encode(kept),
          blockId,
          revision);
    }
    for (int revision : revisions(sql, "veracity_change", blockId)) {
      Change change =
          sql.list(
                  "SELECT action, job_id, statuses FROM veracity_change" + VERSION,
                  Changes::read,
                  blockId,
                  revision)
              .get(0);
      Change kept =
          new Change(
              change.action(),
              change.jobId(),
              without(Arrays.asList(change.before()), deleted).toArray(new Status[0]),
              without(Arrays.asList(change.after()), deleted).toArray(new Status[0]));
      sql.update(
          "UPDATE veracity_change SET action = ?, job_id = ?, statuses = ?" + VERSION,
          Sql.row(Changes.values(kept), blockId, revision));
    }
    sql.update(
        "DELETE FROM veracity_echo WHERE block_id = ? AND place = ANY(?)",
        blockId,
        deleted.stream().asLongStream().boxed().collect(toList()));
    List<Origin> origins = requireNonNull(Origins.read(sql, List.of(blockId)).get(blockId));
    Origins.replace(sql, blockId, without(origins, deleted));
  }

  private static List<Integer> revisions(Sql sql, String table, long blockId) throws SQLException {
    return sql.list(
        "SELECT revision FROM " + table + " WHERE block_id = ?", Cells::integer, blockId);
  }

  private static List<Message> messages(Sql sql, long blockId, int revision) throws SQLException {
    return MessageCodec.decode(
        sql.list("SELECT messages FROM veracity_message" + VERSION, Cells::bytes, blockId, revision)
            .get(0));
  }

  private static <T> List<T> without(List<T> all, BitSet deleted) {
    List<T> kept = new ArrayList<>(all);
    deleted.stream().forEach(offset -> kept.set(offset, null));
    return kept;
  }
}
