package dev.veracity.core.search;

import dev.veracity.core.access.Mask;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** Counts records by state and by error. It reads statuses only. */
public final class Overview {
  private final long[] states = new long[State.values().length];
  private final Faults faults;
  // The records of a block share a few statuses, so they are first counted by those.
  private final Map<Status, long[]> inBlock = new LinkedHashMap<>();
  private final Map<Source, Long> pendingForCollectors = new HashMap<>();
  @Nullable private Block block;
  private long staged;
  private long pending;
  private long pendingForRoutes;

  public Overview(Mask mask) {
    this.faults = new Faults(mask);
  }

  public boolean add(StoredRecord record) {
    if (!Objects.equals(record.block(), block)) {
      addBlock();
      block = record.block();
    }
    inBlock.computeIfAbsent(record.status(), any -> new long[1])[0]++;
    return true;
  }

  private void addBlock() {
    if (block != null) {
      Source source = block.label().source();
      inBlock.forEach((status, count) -> add(status, source, count[0]));
      inBlock.clear();
    }
  }

  private void add(Status status, Source source, long count) {
    String workflow = source.workflow();
    if (source.holdsStagedRows()) {
      staged += count;
    } else {
      states[status.state().ordinal()] += count;
    }
    pending += status.isPending() ? count : 0;
    pendingForRoutes += status.destination() == Destination.ROUTE ? count : 0;
    if (status.destination() == Destination.COLLECTORS) {
      pendingForCollectors.merge(source, count, Long::sum);
    }
    if (source.holdsStagedRows() ? StagedRows.isLive(status) : status.state().isOpen()) {
      faults.add(status.errors(), workflow, count);
    }
  }

  /** How many released records wait for a collector, by their source. */
  Map<Source, Long> pendingForCollectors() {
    addBlock();
    return pendingForCollectors;
  }

  public Map<String, Object> toMap() {
    addBlock();
    Map<String, Object> byState = new LinkedHashMap<>();
    for (State state : State.values()) {
      byState.put(state.name(), states[state.ordinal()]);
    }
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("total", Arrays.stream(states).sum() + staged);
    if (staged > 0) {
      map.put("staged", staged);
    }
    map.put("states", byState);
    map.put("pending", pending);
    map.put("pending_for_routes", pendingForRoutes);
    map.put("errors", faults.toMaps());
    return map;
  }
}
