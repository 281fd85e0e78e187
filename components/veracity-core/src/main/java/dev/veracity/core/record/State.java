package dev.veracity.core.record;

import dev.veracity.core.error.UsageException;
import java.util.Arrays;

/** Where a record is in its life, in sort order. */
public enum State {
  NEW,
  UPDATED,
  PRE_DELETE,
  REPROCESSED,
  DELETE_APPROVED;

  /** Whether a record in this state can be repaired and released. */
  public boolean isOpen() {
    return this == NEW || this == UPDATED;
  }

  public static State parse(String name) {
    for (State state : values()) {
      if (state.name().equalsIgnoreCase(name.strip())) {
        return state;
      }
    }
    throw new UsageException(
        "There is no state '" + name + "'. Use one of " + Arrays.toString(values()) + ".");
  }
}
