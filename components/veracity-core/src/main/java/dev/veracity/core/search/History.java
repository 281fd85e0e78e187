package dev.veracity.core.search;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Differences;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where a record came from, and all that has happened to it. */
final class History {
  private History() {}

  static Map<String, Object> origin(StoredRecord record, Mask mask) {
    Origin origin = record.origin();
    Map<String, Object> map = new LinkedHashMap<>();
    if (!record.source().name().isEmpty()) {
      map.put("source", record.source().name());
    }
    if (origin.row() > 0) {
      map.put("row", origin.row());
    }
    if (origin.line() > 0) {
      map.put("line", origin.line());
    }
    if (record.message().body() instanceof FileBody) {
      map.put("bytes", ((FileBody) record.message().body()).size());
      map.put("rows_delivered", BatchMarks.rowsLeft(record.status()).cardinality());
    }
    Object payload = record.message().body().payload();
    if (payload instanceof byte[]) {
      map.put("bytes", ((byte[]) payload).length);
    }
    if (!mask.hides()) {
      map.putAll(origin.facts());
    }
    return map;
  }

  /** Its capture, and then each change, oldest first. */
  static List<Map<String, Object>> of(StoredRecord record, List<Change> ofBlock, Mask mask) {
    int offset = record.offset();
    List<Change> changes =
        ofBlock.stream()
            .filter(
                change ->
                    change.after()[offset] != null
                        && change.after()[offset].version() <= record.status().version())
            .collect(Collectors.toList());
    List<Map<String, Object>> history = new ArrayList<>();
    history.add(
        entry(
            "capture",
            0,
            changes.isEmpty() ? record.status() : changes.get(0).before()[offset],
            List.of(),
            mask));
    for (Change change : changes) {
      int from = change.before()[offset].messageRevision();
      int to = change.after()[offset].messageRevision();
      List<Map<String, Object>> differences =
          from == to
              ? List.of()
              : Differences.between(
                  mask.message(record.messageAt(from)), mask.message(record.messageAt(to)));
      history.add(
          entry(change.action(), change.jobId(), change.after()[offset], differences, mask));
    }
    return history;
  }

  private static Map<String, Object> entry(
      String action, long jobId, Status status, List<Map<String, Object>> differences, Mask mask) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("time", status.updatedTime().toString());
    entry.put("action", action);
    entry.put("job", jobId == 0 ? null : jobId);
    entry.put("user", status.updateUser());
    entry.put("state", status.state().name());
    entry.put("pending", status.isPending());
    entry.put("errors", RecordError.toMaps(mask.errors(status.errors())));
    entry.put("changes", differences);
    Waiver waiver = Waiver.of(status);
    if (!waiver.isEmpty()) {
      entry.put("waived", waiver.checks());
      entry.put("reason", waiver.reason());
    }
    return entry;
  }
}
