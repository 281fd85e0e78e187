package dev.veracity.core.search;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers what recent searches matched, so that the next page reads only blocks that changed. */
final class MatchCache {
  private static final long MAX_BYTES = 40 << 20;
  private static final int BYTES_PER_BLOCK = 200;

  private final Map<List<Object>, Map<Long, Matches>> searches =
      new LinkedHashMap<>(16, 0.75f, true);

  synchronized Map<Long, Matches> get(List<Object> search) {
    return searches.getOrDefault(search, Map.of());
  }

  synchronized void put(List<Object> search, Map<Long, Matches> byBlock) {
    searches.put(search, byBlock);
    long bytes = searches.values().stream().mapToLong(MatchCache::bytes).sum();
    for (Iterator<Map<Long, Matches>> oldest = searches.values().iterator();
        bytes > MAX_BYTES || searches.size() > 100;
        oldest.remove()) {
      bytes -= bytes(oldest.next());
    }
  }

  private static long bytes(Map<Long, Matches> byBlock) {
    return byBlock.values().stream()
        .mapToLong(matches -> BYTES_PER_BLOCK + (long) Long.BYTES * matches.count())
        .sum();
  }
}
