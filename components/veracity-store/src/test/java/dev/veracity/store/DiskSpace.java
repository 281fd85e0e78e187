package dev.veracity.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A full disk for one process that a test has started: Linux refuses its writes past a size. */
public final class DiskSpace {
  private DiskSpace() {}

  public static void limit(ChildJvm child, long fileBytes) {
    limit(List.of(), child.pid(), fileBytes);
  }

  public static void free(ChildJvm child) {
    limit(child, Long.MAX_VALUE);
  }

  /** The prefix runs the command as the process's owner. */
  static void limit(List<String> prefix, long pid, long fileBytes) {
    List<String> command = new ArrayList<>(prefix);
    Collections.addAll(command, "prlimit", "--pid=" + pid, "--fsize=" + fileBytes + ":");
    try {
      int status = new ProcessBuilder(command).start().onExit().join().exitValue();
      if (status != 0 && ProcessHandle.of(pid).isPresent()) {
        throw new IllegalStateException(command + " failed with status " + status);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
