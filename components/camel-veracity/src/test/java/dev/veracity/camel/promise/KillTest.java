package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.Operations;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.work.Progress;
import dev.veracity.store.ChildJvm;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The promises under {@code kill -9} of a real Camel process, on both databases. */
class KillTest {
  private static final int ROWS = 30_000;

  @TempDir Path folder;
  private StoreSettings store;

  private List<String> killAt(String line, int count, String work, Object argument) {
    try (ChildJvm child =
        ChildJvm.start(
            folder, Application.class, ChildJvm.argument(store), work, argument.toString())) {
      child.awaitLines(line, count);
      child.kill();
      return child.lines();
    }
  }

  private void restart(Consumer<Operations> work) {
    Clock clock = Clock.systemUTC();
    try (Operations operations =
        Operations.open(JdbcStore.open(store, clock), Functions.builtIn(), clock)) {
      work.accept(operations);
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void everyAcknowledgedMessageIsThereOnce(TestDatabase database) {
    store = database.fresh(folder);

    List<String> acknowledged =
        killAt("order ", 300, "capture", "").stream()
            .filter(line -> line.startsWith("order "))
            .collect(Collectors.toList());

    restart(
        operations ->
            assertThat(new Parts(operations).values("body"))
                .containsAll(acknowledged)
                .doesNotHaveDuplicates());
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void fileJobAndReplayEachSurviveAKill(TestDatabase database) throws IOException {
    store = database.fresh(folder);
    String bad =
        IntStream.range(0, ROWS).mapToObj(n -> "p" + n + ",-1\n").collect(Collectors.joining());
    Path file = Files.writeString(folder.resolve("parts.csv"), "sku,price\n" + bad + "good,1\n");

    killAt("checked", 1, "ingest", file);
    restart(
        operations -> {
          assertThat(new Parts(operations).count("true"))
              .as("records of a file that was never acknowledged")
              .isZero();
          Profile profile = operations.profiles().named("parts");
          IngestOrder order =
              new IngestOrder(
                  Parts.OPERATOR, profile, profile.type("part"), "again", Progress.NONE);
          operations
              .ingest()
              .toFile(order, List.of(InputFile.of(file, "parts.csv")), folder.resolve("good.csv"));
        });

    killAt("halfway", 1, "repair", "");
    List<String> ids = new ArrayList<>();
    restart(
        operations -> {
          Parts parts = new Parts(operations);
          assertThat(parts.count("payload.price = 99"))
              .as("records repaired exactly once")
              .isEqualTo(ROWS);
          parts.release("payload.sku in ('p0', 'p1', 'p2')");
          ids.addAll(parts.values(parts.records("pending"), "id"));
        });

    List<String> printed = new ArrayList<>();
    for (int death = 0; death < 3; death++) {
      printed.addAll(killAt("fatal", 1, "collect", ids.get(1)));
    }
    restart(
        operations -> {
          Parts parts = new Parts(operations);
          assertThat(
                  parts.values(
                      parts.records("id <= " + ids.get(2)),
                      "concatenate(state, ' ', pending, ' ', error_code)"))
              .containsExactly(
                  "REPROCESSED false RANGE", "NEW false CRASHED", "UPDATED true RANGE");
        });
    // The first delivery could not be recorded, so it alone was repeated, with the same id.
    assertThat(printed)
        .filteredOn(line -> line.startsWith("delivered"))
        .containsExactly("delivered " + ids.get(0), "delivered " + ids.get(0));
  }
}
