package dev.veracity.core.capture;

import dev.veracity.core.store.Lane;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** What one message of a topic has left in each profile that saw it. Its copies share it. */
public final class Fate {
  /** In place of an id: the message is the replay of a record, which has been counted before. */
  public static final long ECHO = 0;

  private final Map<String, InProfile> profiles = new HashMap<>(2);
  private boolean closed;

  /** The message has come to the profile, and is delivered unless something else is noted. */
  public synchronized void cameTo(String profile) {
    if (!closed) {
      in(profile);
    }
  }

  public synchronized void removedBy(String profile) {
    if (!closed) {
      in(profile).removals++;
    }
  }

  public synchronized void storedIn(String profile, LongSupplier recordId) {
    if (!closed) {
      in(profile).recordIds.add(recordId);
    }
  }

  /** The source has its answer. */
  public synchronized void close() {
    closed = true;
  }

  synchronized Set<String> profiles() {
    return profiles.keySet();
  }

  /** The records must have their ids by now. */
  synchronized Lane countIn(Lane lane, String profile, long offset, long stamp) {
    InProfile fate = in(profile);
    Set<Long> ids =
        fate.recordIds.isEmpty()
            ? Set.of()
            : fate.recordIds.stream()
                .map(LongSupplier::getAsLong)
                .filter(id -> id != ECHO)
                .collect(Collectors.toSet());
    boolean onlyEcho = ids.isEmpty() && !fate.recordIds.isEmpty();
    return onlyEcho ? lane : lane.plus(offset, stamp, ids, fate.removals);
  }

  private InProfile in(String profile) {
    return profiles.computeIfAbsent(profile, any -> new InProfile());
  }

  private static final class InProfile {
    final List<LongSupplier> recordIds = new ArrayList<>(0);
    int removals;
  }
}
