package dev.veracity.routes;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.component.file.GenericFileFilter;

/**
 * Lets a file through once it has been seen to stay the same for a while. Its own time is no guide,
 * since copying can set that. Unlike Camel's read lock it holds up no other file, and leaves no
 * marker behind in a crash.
 */
final class SettledFiles implements GenericFileFilter<File> {
  private final long quietNanos;
  private final LongSupplier nanoTime;
  private final Map<File, Sighting> watched = new HashMap<>();
  private long lastSweep;

  SettledFiles(long quietNanos, LongSupplier nanoTime) {
    this.quietNanos = quietNanos;
    this.nanoTime = nanoTime;
    this.lastSweep = nanoTime.getAsLong();
  }

  @Override
  public synchronized boolean accept(GenericFile<File> candidate) {
    long now = nanoTime.getAsLong();
    if (now - lastSweep > quietNanos) {
      watched.keySet().removeIf(file -> !file.exists());
      lastSweep = now;
    }
    File file = candidate.getFile();
    String state = file.length() + " bytes at " + file.lastModified();
    Sighting first = watched.get(file);
    if (first == null || !first.state.equals(state)) {
      first = new Sighting(state, now);
      watched.put(file, first);
    }
    if (now - first.time < quietNanos) {
      return false;
    }
    // So a file whose exchange fails waits as long again before its next try.
    watched.remove(file);
    return true;
  }

  private static final class Sighting {
    final String state;
    final long time;

    Sighting(String state, long time) {
      this.state = state;
      this.time = time;
    }
  }
}
