package dev.veracity.core.job;

import dev.veracity.core.access.Mask;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.Remark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Why a job left records alone: the first reasons that it met, each with a count and a few ids. */
final class Reasons implements Consumer<Remark> {
  private static final int MAX_REASONS = 100;
  private static final int MAX_IDS = 10;

  private final Map<List<Object>, Group> groups = new LinkedHashMap<>();
  private final JobOrder order;
  private final Mask mask;

  Reasons(JobOrder order, Mask mask) {
    this.order = order;
    this.mask = mask;
  }

  /** A failure quotes the values that the job's expressions read. */
  static String shown(Remark remark, JobOrder order, Mask mask) {
    boolean hidden = remark.failed() && order.arguments().stream().anyMatch(mask::hidesExpression);
    return hidden ? Mask.HIDDEN_TEXT : remark.reason();
  }

  @Override
  public void accept(Remark remark) {
    List<Object> key = List.of(remark.failed(), shown(remark, order, mask));
    if (groups.size() >= MAX_REASONS && !groups.containsKey(key)) {
      key = List.of(remark.failed(), "other reasons");
    }
    Group group = groups.computeIfAbsent(key, any -> new Group());
    group.count += remark.offsets().cardinality();
    remark.offsets().stream()
        .limit(MAX_IDS - (long) group.ids.size())
        .forEach(offset -> group.ids.add(remark.blockId() + offset));
  }

  List<Map<String, Object>> toMaps() {
    List<Map<String, Object>> maps = new ArrayList<>();
    groups.forEach(
        (key, group) -> {
          Map<String, Object> map = new LinkedHashMap<>();
          map.put("outcome", key.get(0).equals(true) ? "failed" : "skipped");
          map.put("reason", key.get(1));
          map.put("count", group.count);
          map.put("ids", List.copyOf(group.ids));
          maps.add(map);
        });
    return maps;
  }

  private static final class Group {
    final List<Long> ids = new ArrayList<>();
    long count;
  }
}
