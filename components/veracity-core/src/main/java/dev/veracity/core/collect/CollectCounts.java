package dev.veracity.core.collect;

import java.util.LinkedHashMap;
import java.util.Map;

/** What became of the records that a collector took. */
public final class CollectCounts {
  private final long delivered;
  private final long failed;

  public CollectCounts(long delivered, long failed) {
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

  CollectCounts plus(CollectCounts other) {
    return new CollectCounts(delivered + other.delivered, failed + other.failed);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("collected", collected());
    map.put("delivered", delivered);
    map.put("failed", failed);
    return map;
  }
}
