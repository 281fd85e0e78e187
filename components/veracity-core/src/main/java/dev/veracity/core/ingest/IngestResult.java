package dev.veracity.core.ingest;

import dev.veracity.core.store.RowCounts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** What became of one or more files. Of a cancelled one, only rows that left are counted. */
public final class IngestResult {
  private final List<FileResult> files;

  IngestResult(List<FileResult> files) {
    this.files = List.copyOf(files);
  }

  /** In the order in which they were read. */
  public List<FileResult> files() {
    return files;
  }

  public RowCounts rows() {
    return files.stream().map(FileResult::rows).reduce(new RowCounts(0, 0, 0), RowCounts::plus);
  }

  public long countedErrors() {
    return files.stream().mapToLong(FileResult::countedErrors).sum();
  }

  /** Of the quarantined rows, those that an earlier reading of their file had stored. */
  public long storedBefore() {
    return files.stream()
        .filter(file -> file.cancellation() == null)
        .mapToLong(file -> file.errors().storedBefore())
        .sum();
  }

  /** Sentences that name the sheets that were not read. */
  public List<String> passedOver() {
    return files.stream().flatMap(file -> file.passedOver().stream()).collect(Collectors.toList());
  }

  public List<CancelledFile> cancelled() {
    return files.stream()
        .map(FileResult::cancellation)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  public Map<String, Object> toMap() {
    RowCounts rows = rows();
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("read", rows.read());
    map.put("delivered", rows.delivered());
    map.put("quarantined", rows.quarantined());
    map.put("removed", rows.removed());
    map.put("cancelled", cancelled().size());
    if (countedErrors() > 0) {
      map.put("counted_errors", countedErrors());
    }
    return map;
  }
}
