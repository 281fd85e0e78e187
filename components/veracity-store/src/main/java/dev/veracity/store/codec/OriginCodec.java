package dev.veracity.store.codec;

import dev.veracity.core.record.Origin;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The origins of a block, null for a deleted record. Their rows are a blob apart, so that looking
 * for a position decodes no map.
 */
public final class OriginCodec {
  /** The row of a deleted record. */
  public static final long GONE = -1;

  private OriginCodec() {}

  public static byte[] encodeRows(List<Origin> origins) {
    Output out = new Output(16 + origins.size()).count(origins.size());
    long previous = 0;
    for (Origin origin : origins) {
      long row = origin == null ? GONE : origin.row();
      out.number(row - previous);
      previous = row;
    }
    return out.toBlob();
  }

  public static long[] decodeRows(byte[] blob) {
    Input in = Input.ofBlob(blob);
    long[] rows = new long[in.count()];
    long row = 0;
    for (int i = 0; i < rows.length; i++) {
      row += in.number();
      rows[i] = row;
    }
    return rows;
  }

  /** All but the rows. */
  public static byte[] encode(List<Origin> origins) {
    SharedMaps.Writer maps = new SharedMaps.Writer();
    Output entries = new Output(16 + 3 * origins.size());
    for (Origin origin : origins) {
      if (origin != null) {
        // A line keeps its distance from its row, which compresses to nearly nothing.
        entries.number(origin.line() - origin.row());
        entries.count(maps.placeOf(origin.mims())).count(maps.placeOf(origin.facts()));
      }
    }
    Output out = new Output(256 + entries.size());
    maps.writeTo(out);
    return out.bytes(entries.toBytes()).toBlob();
  }

  public static List<Origin> decode(byte[] rowsBlob, byte[] blob) {
    long[] rows = decodeRows(rowsBlob);
    Input in = Input.ofBlob(blob);
    SharedMaps maps = new SharedMaps(in);
    Input entries = new Input(in.bytes(), 0);
    Origin[] origins = new Origin[rows.length];
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] != GONE) {
        long line = rows[i] + entries.number();
        origins[i] =
            new Origin(rows[i], line, maps.get(entries.count()), maps.get(entries.count()));
      }
    }
    return Collections.unmodifiableList(Arrays.asList(origins));
  }
}
