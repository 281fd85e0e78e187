package dev.veracity.core.collect;

import dev.veracity.core.store.RowCounts;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** What became of the records that a collector took. */
public final class CollectCounts {
  private final long delivered;
  private final long failed;
  private final long removed;
  @Nullable private final RowCounts rows;

  public CollectCounts(long delivered, long failed, long removed) {
    this(delivered, failed, removed, null);
  }

  private CollectCounts(long delivered, long failed, long removed, @Nullable RowCounts rows) {
    this.rows = rows;
    this.delivered = delivered;
    this.failed = failed;
    this.removed = removed;
  }

  public long delivered() {
    return delivered;
  }

  public long failed() {
    return failed;
  }

  /** Those that a rule of the profile removed, which are marked for deletion. */
  public long removed() {
    return removed;
  }

  public long collected() {
    return delivered + failed + removed;
  }

  /** With what became of the rows of its batches. */
  CollectCounts with(RowCounts ofBatches) {
    return new CollectCounts(delivered, failed, removed, ofBatches);
  }

  CollectCounts plus(CollectCounts other) {
    return new CollectCounts(
        delivered + other.delivered, failed + other.failed, removed + other.removed);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("collected", collected());
    map.put("delivered", delivered);
    map.put("failed", failed);
    if (removed > 0) {
      map.put("removed", removed);
    }
    if (rows != null) {
      map.put("rows_read", rows.read());
      map.put("rows_delivered", rows.delivered());
      map.put("rows_quarantined", rows.quarantined());
      if (rows.removed() > 0) {
        map.put("rows_removed", rows.removed());
      }
    }
    return map;
  }
}
