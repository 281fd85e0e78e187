package dev.veracity.core.staging;

import dev.veracity.core.access.Mask;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** What a deployment sent, or would send: collected = delivered + failed. */
final class DeployReport {
  private static final int SAMPLES = 20;

  private final DeployOrder order;
  private final Mask mask;
  private final Map<String, Map<String, Object>> byType = new LinkedHashMap<>();
  private final List<Map<String, Object>> rows = new ArrayList<>();
  private final List<Map<String, Object>> failures = new ArrayList<>();
  private long delivered;
  private long failed;

  DeployReport(DeployOrder order) {
    this.order = order;
    this.mask = Mask.of(order.caller, order.profile);
    for (RecordType type : order.types) {
      Map<String, Object> counts = new LinkedHashMap<>(Map.of("type", type.name()));
      Arrays.stream(RowChange.values()).forEach(change -> counts.put(change.toString(), 0L));
      counts.put("failed", 0L);
      byType.put(type.name(), counts);
    }
  }

  void add(Shipment row, @Nullable String refusal) {
    delivered += refusal == null ? 1 : 0;
    failed += refusal == null ? 0 : 1;
    Objects.requireNonNull(byType.get(row.type.name()))
        .merge(
            refusal == null ? row.change.toString() : "failed",
            1L,
            (one, other) -> (Long) one + (Long) other);
    List<Map<String, Object>> samples = refusal == null ? rows : failures;
    if (samples.size() < SAMPLES && (refusal != null || order.dryRun)) {
      Map<String, Object> sample = new LinkedHashMap<>();
      sample.put("id", row.id());
      sample.put("type", row.type.name());
      sample.put("change", row.change.toString());
      sample.put(
          refusal == null ? "output" : "message",
          refusal == null ? mask.output(row.body) : mask.foreignText(refusal));
      samples.add(sample);
    }
  }

  long collected() {
    return delivered + failed;
  }

  /** The totals alone, which quote no value. */
  Map<String, Object> counts() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("collected", collected());
    map.put("delivered", delivered);
    map.put("failed", failed);
    return map;
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = counts();
    map.put("target", order.target);
    map.put("dry_run", order.dryRun);
    map.put("types", List.copyOf(byType.values()));
    map.put("rows", rows);
    map.put("failures", failures);
    return map;
  }
}
