package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.Operations;
import dev.veracity.core.expression.Functions;
import dev.veracity.store.ChildJvm;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The promises under {@code kill -9} of a real Camel process. */
class KillTest {
  /** Rounded up to whole trials, of six kills each. */
  private static final int KILLS = Integer.getInteger("kills", 6);

  private static final long SEED = Long.getLong("seed", 1);

  @TempDir Path folder;

  @Execution(ExecutionMode.CONCURRENT)
  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void everyInputIsAccountedForAfterKillsAtRandomMoments(TestDatabase database) throws Exception {
    Map<Phase, Integer> hits = new EnumMap<>(Phase.class);
    Map<String, Long> checked = new TreeMap<>();
    long seed = SEED;
    for (int kills = 0; kills < KILLS; seed++) {
      System.out.printf("%s: %d kills so far, now -Dseed=%d%n", database, kills, seed);
      // Neighbouring seeds would begin with nearly the same numbers.
      Random random = new Random(new Random(seed).nextLong());
      Trial trial = new Trial(database, folder);
      for (Phase work : plan(random)) {
        hits.merge(trial.kill(work, child -> awaitMoment(child, work, random)), 1, Integer::sum);
        kills++;
        // Otherwise the next process meets the store just as this one left it.
        if (work == Phase.INGEST && random.nextBoolean()) {
          assertFilesAreWholeOrAbsent(trial);
        }
      }
      assertThat(trial.said("refused")).as("failures with nothing down").isEmpty();
      Audit.of(trial).forEach((name, count) -> checked.merge(name, count, Long::sum));
    }
    System.out.printf("%s: kills by phase %s%n%s: %s%n", database, hits, database, checked);
  }

  private static List<Phase> plan(Random random) {
    List<Phase> plan =
        new ArrayList<>(
            List.of(Phase.INGEST, Phase.CAPTURE, Phase.REPAIR, Phase.UNDO, Phase.COLLECTION));
    plan.add(random.nextInt(plan.size() + 1), Phase.RESTART);
    return plan;
  }

  /** Progress picks the stretch, so that a slow machine gets as far, and a sleep the instant. */
  private static void awaitMoment(ChildJvm child, Phase work, Random random)
      throws InterruptedException {
    child.awaitLines("phase " + work, 1);
    int millis = 300;
    if (work == Phase.COLLECTION) {
      child.awaitLines("delivered", 1 + random.nextInt(3000));
      millis = 10;
    } else if (work == Phase.CAPTURE) {
      child.awaitLines("done message", 1 + random.nextInt(300));
      millis = 50;
    } else if (work == Phase.RESTART) {
      millis = 2000;
    } else {
      child.awaitLines("phase " + work, 1 + random.nextInt(3));
    }
    Thread.sleep(random.nextInt(millis));
  }

  private static void assertFilesAreWholeOrAbsent(Trial trial) {
    inspect(
        trial,
        parts -> {
          for (int file = 0; file < trial.inputs().files(); file++) {
            long all = Inputs.rows(file, false).size();
            assertThat(parts.count("payload.sku startsWith 'f" + file + "-'"))
                .as("records of file %d", file)
                .isIn(all, trial.inputs().isWaiting(file) ? 0L : all);
          }
        });
  }

  @Test
  void recordThatKillsTheProcessIsSetAsideAfterThreeDeaths() throws Exception {
    Trial trial = new Trial(TestDatabase.H2, folder);
    Files.writeString(
        Files.createDirectories(trial.inputs().inbox(0)).resolve("0.csv"),
        "sku,price\nbefore,-1\n" + Application.FATAL + ",-1\nafter,-1\n");

    for (int death = 0; death < 3; death++) {
      trial.kill(Phase.COLLECTION, child -> child.awaitLines("fatal", 1));
    }

    inspect(
        trial,
        parts ->
            assertThat(parts.values("concatenate(state, ' ', pending, ' ', error_code)"))
                .containsExactly(
                    "REPROCESSED false RANGE", "NEW false CRASHED", "UPDATED true RANGE"));
    // The first delivery could not be recorded, so it alone was repeated, with the same id.
    assertThat(trial.said("delivered ")).containsExactly("1 before 999999", "1 before 999999");
  }

  private static void inspect(Trial trial, Consumer<Parts> check) {
    Clock clock = Clock.systemUTC();
    try (Operations operations =
        Operations.open(JdbcStore.open(trial.store(), clock), Functions.builtIn(), clock)) {
      check.accept(new Parts(operations));
    }
  }
}
