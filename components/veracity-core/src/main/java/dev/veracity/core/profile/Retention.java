package dev.veracity.core.profile;

import dev.veracity.core.record.State;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** The ages at which a purge may erase things. What has none is kept for good. */
public final class Retention {
  private static final String KEYS = "duplicateKeys";

  private final Map<State, Duration> states = new EnumMap<>(State.class);
  @Nullable private final Duration keys;

  Retention(Map<String, Duration> ages) {
    keys = ages.get(KEYS);
    ages.forEach(
        (name, age) -> {
          if (!name.equals(KEYS)) {
            states.put(name.equals("reprocessed") ? State.REPROCESSED : State.DELETE_APPROVED, age);
          }
        });
  }

  public boolean isEmpty() {
    return states.isEmpty() && keys == null;
  }

  /** Of records and batches, from their last change. */
  public Map<State, Duration> states() {
    return Collections.unmodifiableMap(states);
  }

  /** Of the keys that {@code keyAcrossRuns} remembers, from when their rows left. */
  @Nullable
  public Duration keys() {
    return keys;
  }

  Map<String, Duration> toMap() {
    Map<String, Duration> map = new LinkedHashMap<>();
    states.forEach((state, age) -> map.put(state.name(), age));
    if (keys != null) {
      map.put(KEYS, keys);
    }
    return map;
  }
}
