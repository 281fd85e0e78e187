package dev.veracity.core.job;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Differences;
import dev.veracity.core.message.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One record before and after a repair. */
public final class Sample {
  private final long id;
  private final Message before;
  private final Message after;
  private final List<RecordError> errors;

  Sample(long id, Message before, Message after, List<RecordError> errors) {
    this.id = id;
    this.before = before;
    this.after = after;
    this.errors = errors;
  }

  Sample through(Mask mask) {
    return new Sample(id, mask.message(before), mask.message(after), mask.errors(errors));
  }

  /** Its {@code id}, the {@code changes} to its fields, and the {@code errors} that are left. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("id", id);
    map.put("changes", Differences.between(before, after));
    map.put("errors", RecordError.toMaps(errors));
    return map;
  }
}
