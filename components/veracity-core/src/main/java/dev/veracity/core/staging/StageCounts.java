package dev.veracity.core.staging;

import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Counts the staged rows of one type by their statuses. */
final class StageCounts {
  // The rows of a block share a few statuses, so they are first counted by those.
  private final Map<Status, long[]> inBlock = new HashMap<>();
  private final long[] byRecordStatus = new long[Stage.RecordStatus.values().length];
  private final long[] byDataStatus = new long[Stage.DataStatus.values().length];
  private final Map<String, long[]> byTarget = new TreeMap<>();
  private long blockId;
  private long rows;

  void add(StoredRecord row) {
    if (row.block().id() != blockId) {
      addBlock();
      blockId = row.block().id();
    }
    inBlock.computeIfAbsent(row.status(), any -> new long[1])[0]++;
  }

  long with(Stage.DataStatus status) {
    addBlock();
    return byDataStatus[status.ordinal()];
  }

  Map<String, Object> toMap(RecordType type) {
    addBlock();
    Map<String, Object> targets = new LinkedHashMap<>();
    byTarget.forEach(
        (target, counts) -> {
          long sent =
              counts[Stage.DeployStatus.DEPLOYED.ordinal()]
                  + counts[Stage.DeployStatus.FAILED.ordinal()];
          counts[Stage.DeployStatus.NOT_DEPLOYED.ordinal()] = Math.max(0, rows - sent);
          targets.put(target, named(Stage.DeployStatus.values(), counts));
        });
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("type", type.name());
    map.put("rows", rows);
    map.put("record_status", named(Stage.RecordStatus.values(), byRecordStatus));
    map.put("data_status", named(Stage.DataStatus.values(), byDataStatus));
    map.put("deploy_status", targets);
    return map;
  }

  private void addBlock() {
    inBlock.forEach((status, count) -> add(status, count[0]));
    inBlock.clear();
  }

  /** A row that its source has deleted counts only as that, and where its deletion has failed. */
  private void add(Status status, long count) {
    if (!status.state().isOpen()) {
      return;
    }
    Stage stage = Stage.of(status);
    byRecordStatus[stage.recordStatus().ordinal()] += count;
    if (!stage.isDeleted()) {
      rows += count;
      byDataStatus[stage.dataStatus(status.errors()).ordinal()] += count;
    }
    for (String target : stage.targets()) {
      Stage.DeployStatus there = stage.deployStatus(target);
      long[] counts =
          byTarget.computeIfAbsent(target, any -> new long[Stage.DeployStatus.values().length]);
      counts[there.ordinal()] +=
          !stage.isDeleted() || there == Stage.DeployStatus.FAILED ? count : 0;
    }
  }

  private static Map<String, Long> named(Enum<?>[] names, long[] counts) {
    Map<String, Long> map = new LinkedHashMap<>();
    Arrays.stream(names).forEach(name -> map.put(name.name(), counts[name.ordinal()]));
    return map;
  }
}
