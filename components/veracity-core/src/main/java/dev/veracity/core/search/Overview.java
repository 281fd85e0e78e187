package dev.veracity.core.search;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts records by state and by error. It reads statuses only. */
final class Overview {
  private final long[] states = new long[State.values().length];
  private final Map<List<String>, Fault> faults = new LinkedHashMap<>();
  private final Mask mask;
  private long pending;
  private long pendingForRoutes;

  Overview(Mask mask) {
    this.mask = mask;
  }

  boolean add(StoredRecord record) {
    Status status = record.status();
    states[status.state().ordinal()]++;
    pending += status.isPending() ? 1 : 0;
    pendingForRoutes += status.destination() == Destination.ROUTE ? 1 : 0;
    if (status.state().isOpen()) {
      String workflow = record.source().workflow();
      for (RecordError error : status.errors()) {
        faults
            .computeIfAbsent(
                Arrays.asList(error.code(), error.field(), workflow),
                key -> new Fault(mask.errors(List.of(error)).get(0), workflow))
            .add(record.id());
      }
    }
    return true;
  }

  Map<String, Object> toMap() {
    Map<String, Object> byState = new LinkedHashMap<>();
    for (State state : State.values()) {
      byState.put(state.name(), states[state.ordinal()]);
    }
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("total", Arrays.stream(states).sum());
    map.put("states", byState);
    map.put("pending", pending);
    map.put("pending_for_routes", pendingForRoutes);
    map.put(
        "errors",
        faults.values().stream()
            .sorted(Comparator.comparingLong(fault -> -fault.count))
            .map(Fault::toMap)
            .collect(Collectors.toList()));
    return map;
  }

  private static final class Fault {
    private final RecordError first;
    private final String workflow;
    private long count;
    private long lastId;

    Fault(RecordError first, String workflow) {
      this.first = first;
      this.workflow = workflow;
    }

    /** A record with the same fault twice counts once. */
    void add(long recordId) {
      count += recordId == lastId ? 0 : 1;
      lastId = recordId;
    }

    Map<String, Object> toMap() {
      Map<String, Object> map = first.toMap();
      map.put("workflow_name", workflow);
      map.put("count", count);
      return map;
    }
  }
}
