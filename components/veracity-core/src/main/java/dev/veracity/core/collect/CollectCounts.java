package dev.veracity.core.collect;

import dev.veracity.core.store.RowCounts;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** What became of the records that a collector took. */
public final class CollectCounts {
  private final long delivered;
  private final long failed;
  @Nullable private final RowCounts rows;

  public CollectCounts(long delivered, long failed) {
    this(delivered, failed, null);
  }

  private CollectCounts(long delivered, long failed, @Nullable RowCounts rows) {
    this.rows = rows;
    this.delivered = delivered;
    this.failed = failed;
  }

  public long delivered() {
    return delivered;
  }

  public long failed() {
    return failed;
  }

  public long collected() {
    return delivered + failed;
  }

  /** With what became of the rows of its batches. */
  CollectCounts with(RowCounts ofBatches) {
    return new CollectCounts(delivered, failed, ofBatches);
  }

  CollectCounts plus(CollectCounts other) {
    return new CollectCounts(delivered + other.delivered, failed + other.failed);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("collected", collected());
    map.put("delivered", delivered);
    map.put("failed", failed);
    if (rows != null) {
      map.put("rows_read", rows.read());
      map.put("rows_delivered", rows.delivered());
      map.put("rows_quarantined", rows.quarantined());
    }
    return map;
  }
}
