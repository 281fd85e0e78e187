package dev.veracity.core.backup;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.store.Activity;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** A whole store as one file. It holds every masked value, so no role allows it. */
public final class Backups {
  private final Store store;
  private final ActivityLog log;

  public Backups(Store store, ActivityLog log) {
    this.store = store;
    this.log = log;
  }

  /** Writes a new file for its owner alone, and gives that {@code file} and its {@code bytes}. */
  public Map<String, Object> write(Caller caller, Path file, Progress progress) {
    caller.requireTrusted("A backup");
    NewFile.writePrivately(file, out -> store.backUp(out, progress));
    Map<String, Object> result = describe(file);
    log.add(caller.name(), Caller.EVERY_PROFILE, "backup", "", result);
    return result;
  }

  /**
   * Makes a store of a backup, and gives the same as {@link #write}. It takes no open store,
   * because one whose restore was cut short does not open.
   *
   * @param loader fills an empty store from the file, and gives it open
   */
  public static Map<String, Object> restore(
      Caller caller, Path file, Function<Path, Store> loader, Clock clock) {
    caller.requireTrusted("A restore");
    try (Store restored = loader.apply(file)) {
      Map<String, Object> result = describe(file);
      restored
          .activity()
          .add(
              new Activity(
                  clock.instant(), caller.name(), Caller.EVERY_PROFILE, "restore", "", result));
      return result;
    }
  }

  private static Map<String, Object> describe(Path file) {
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("file", file.toAbsolutePath().toString());
    result.put("bytes", file.toFile().length());
    return result;
  }
}
