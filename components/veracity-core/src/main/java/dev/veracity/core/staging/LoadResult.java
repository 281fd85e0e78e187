package dev.veracity.core.staging;

import dev.veracity.core.ingest.CancelledFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a load found. */
public final class LoadResult {
  private final Map<String, Long> counts;
  private final List<CancelledFile> cancelled;

  LoadResult(Map<String, Long> counts, List<CancelledFile> cancelled) {
    this.counts = counts;
    this.cancelled = List.copyOf(cancelled);
  }

  /** The files that could not be read. If there is one, nothing was staged. */
  public List<CancelledFile> cancelled() {
    return cancelled;
  }

  /**
   * The rows that it {@code staged}, which are {@code new}, {@code modified} or {@code existing};
   * those that a full load found {@code deleted}, or {@code spared} because it had a malformed row;
   * the rows of the type that have {@code errors} now; the {@code job} that validated them; and how
   * many files were {@code cancelled}.
   */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>(counts);
    map.put("cancelled", cancelled.size());
    return map;
  }
}
