package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.ChildJvm;
import dev.veracity.store.DiskSpace;
import dev.veracity.store.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** H2's file can't grow for a while. {@link OutageTest} does the same to PostgreSQL. */
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
  /** Leaves room for the start of a write, so that the last one is cut short. */
  private static final int ROOM = 10_000;

  @Test
  void workFailsWhileTheDiskIsFullAndResumesInTheSameProcess(@TempDir Path folder)
      throws Exception {
    Trial trial = new Trial(TestDatabase.H2, folder);

    for (Phase work : List.of(Phase.INGEST, Phase.CAPTURE, Phase.REPAIR)) {
      trial.kill(
          work,
          child -> {
            child.awaitLines(work == Phase.INGEST ? "done" : "phase " + work, 1);
            DiskSpace.limit(child, Files.size(trial.store().file()) + ROOM);
            child.awaitLines("refused", work == Phase.INGEST ? 2 : 15);
            DiskSpace.free(child);
            awaitMore(child, "done", work == Phase.CAPTURE ? 50 : 1);
          });
    }

    assertThat(trial.said("refused ")).isNotEmpty().allMatch(line -> line.contains("free space"));
    Audit.of(trial);
  }

  private static void awaitMore(ChildJvm child, String start, int more) {
    long soFar = child.lines().stream().filter(line -> line.startsWith(start)).count();
    child.awaitLines(start, (int) soFar + more);
  }
}
