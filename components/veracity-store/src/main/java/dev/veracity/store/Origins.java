package dev.veracity.store;

import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Origin;
import dev.veracity.core.store.BlockStore;
import dev.veracity.store.codec.OriginCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.Nullable;

/** The table of origins, which also tells whether a position is stored. */
final class Origins {
  private static final long SEVERAL = -1;
  private static final int PAGE = 200;
  private static final String ROWS_OF_SOURCE =
      "SELECT block_id, only_row, source_rows FROM veracity_origin b WHERE "
          + JdbcBlockStore.VISIBLE
          + " AND source_key = ?";

  private Origins() {}

  /** The columns that follow the ids. */
  static Object[] values(NewBlock block) {
    List<Origin> origins = block.origins();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    for (Origin origin : origins) {
      first = Math.min(first, origin.row());
      last = Math.max(last, origin.row());
    }
    return Sql.row(
        block.sourceKey(),
        origins.size() == 1 ? first : SEVERAL,
        first,
        last,
        OriginCodec.encodeRows(origins),
        OriginCodec.encode(origins));
  }

  static Map<Long, List<Origin>> read(Sql sql, Collection<Long> blockIds) throws SQLException {
    Map<Long, List<Origin>> origins = new HashMap<>();
    sql.list(
            "SELECT block_id, source_rows, origins FROM veracity_origin b WHERE block_id = ANY(?) AND "
                + JdbcBlockStore.VISIBLE,
            cells -> Map.entry(cells.number(), OriginCodec.decode(cells.bytes(), cells.bytes())),
            blockIds)
        .forEach(entry -> origins.put(entry.getKey(), entry.getValue()));
    return origins;
  }

  static void replace(Sql sql, long blockId, List<Origin> origins) throws SQLException {
    sql.update(
        "UPDATE veracity_origin SET source_rows = ?, origins = ? WHERE block_id = ?",
        OriginCodec.encodeRows(origins),
        OriginCodec.encode(origins),
        blockId);
  }

  /** The source keys of these blocks that are stored: as a rule none, and one query tells. */
  static Set<String> knownSources(Sql sql, List<EncodedBlock> blocks) throws SQLException {
    Object[] keys =
        blocks.stream()
            .map(encoded -> encoded.block().sourceKey())
            .filter(Objects::nonNull)
            .distinct()
            .toArray();
    if (keys.length == 0) {
      return Set.of();
    }
    String query =
        "SELECT DISTINCT source_key FROM veracity_origin WHERE source_key IN ("
            + String.join(", ", Collections.nCopies(keys.length, "?"))
            + ")";
    return new HashSet<>(sql.list(query, Cells::text, keys));
  }

  /** The id of the record at a position. */
  @Nullable
  static Long recordAt(Sql sql, String sourceKey, long row) throws SQLException {
    // H2 would not use the index for an OR.
    String query =
        ROWS_OF_SOURCE
            + " AND only_row = ? UNION ALL "
            + ROWS_OF_SOURCE
            + " AND only_row = ? AND ? BETWEEN first_row AND last_row";
    for (StoredRows block :
        sql.list(query, StoredRows::new, sourceKey, row, sourceKey, SEVERAL, row)) {
      long[] rows = OriginCodec.decodeRows(block.rows);
      for (int offset = 0; offset < rows.length; offset++) {
        if (rows[offset] == row) {
          return block.id + offset;
        }
      }
    }
    return null;
  }

  static void visitRows(Database database, String sourceKey, BlockStore.RowVisitor visitor) {
    String query =
        ROWS_OF_SOURCE
            + " AND only_row >= ? AND (only_row > ? OR block_id > ?) ORDER BY source_key, only_row, block_id LIMIT ?";
    long afterRow = SEVERAL;
    long afterId = 0;
    List<StoredRows> page;
    do {
      page = database.list(query, StoredRows::new, sourceKey, afterRow, afterRow, afterId, PAGE);
      for (StoredRows block : page) {
        long[] rows = OriginCodec.decodeRows(block.rows);
        for (int offset = 0; offset < rows.length; offset++) {
          if (rows[offset] != OriginCodec.GONE) {
            visitor.visit(rows[offset], block.id + offset);
          }
        }
        afterRow = block.onlyRow;
        afterId = block.id;
      }
    } while (page.size() == PAGE);
  }

  private static final class StoredRows {
    final long id;
    final long onlyRow;
    final byte[] rows;

    StoredRows(Cells cells) throws SQLException {
      id = cells.number();
      onlyRow = cells.number();
      rows = cells.bytes();
    }
  }
}
