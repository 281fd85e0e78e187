package dev.veracity.core.ingest;

import dev.veracity.core.store.RowCounts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of one or more files. Of a cancelled one, only rows that left are counted. */
public final class IngestResult {
  static final IngestResult NOTHING = new IngestResult(new RowCounts(0, 0, 0), List.of());

  private final RowCounts rows;
  private final List<CancelledFile> cancelled;

  IngestResult(RowCounts rows, List<CancelledFile> cancelled) {
    this.rows = rows;
    this.cancelled = List.copyOf(cancelled);
  }

  public RowCounts rows() {
    return rows;
  }

  public List<CancelledFile> cancelled() {
    return cancelled;
  }

  IngestResult plus(IngestResult other) {
    List<CancelledFile> all = new ArrayList<>(cancelled);
    all.addAll(other.cancelled);
    return new IngestResult(rows.plus(other.rows), all);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("read", rows.read());
    map.put("delivered", rows.delivered());
    map.put("quarantined", rows.quarantined());
    map.put("removed", rows.removed());
    map.put("cancelled", cancelled.size());
    return map;
  }
}
