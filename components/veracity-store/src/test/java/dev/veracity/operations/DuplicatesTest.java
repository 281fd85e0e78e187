package dev.veracity.operations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.Operations;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.duplicate.Pool;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.State;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicatesTest {
  private static final String HEADER = "sku,price\n";
  private static final String ACROSS = "{by: keyAcrossRuns, action: remove}";

  private final List<String> received = new ArrayList<>();
  private Desk desk;

  TestDatabase database() {
    return TestDatabase.H2;
  }

  @BeforeEach
  void openDesk(@TempDir Path folder) {
    desk = new Desk(database(), folder);
  }

  @AfterEach
  void closeDesk() {
    desk.close();
  }

  private void use(String rule) {
    desk.use(Desk.PARTS + "    duplicates: " + rule + "\n");
  }

  private RowCounts ingest(String rows) {
    return desk.ingest(HEADER + rows).rows();
  }

  private IngestResult deliver(String text, Function<String, Failure> fate) {
    RowTarget target =
        new RowTarget() {
          @Override
          public int batchSize() {
            return 1;
          }

          @Override
          public Failure deliver(List<Body> rows) {
            Failure failure = fate.apply(rows.get(0).text());
            if (failure == null) {
              received.add(rows.get(0).text());
            }
            return failure;
          }
        };
    return desk.operations.ingest().toTarget(desk.order(), desk.file(text), Map.of(), target);
  }

  private static String order(String sku, String items) {
    return "{\"sku\":\"" + sku + "\",\"price\":1,\"box\":{\"items\":[" + items + "]}}";
  }

  @Test
  void rowsAreComparedWholeButForSystemFields() {
    desk.use(Desk.PARTS + "      - {name: at, system: true}\n    duplicates: {by: row}\n");
    assertThat(desk.ingest("sku,price,at\na,1,x\na,2,y\na,1,z\n").rows())
        .isEqualTo(new RowCounts(2, 1, 0));
    assertThat(desk.values("payload.at")).containsExactly("z");
    assertThat(desk.values("error_code")).containsExactly("DUPLICATE_UDR");
  }

  @Test
  void keysAreComparedByValueWithinOneFileAndABadRowHasNone() {
    desk.use(
        Desk.PARTS.replace("key: true", "type: integer, key: true, allowEmpty: true")
            + "    duplicates: {by: key, action: remove}\n");
    assertThat(ingest("7,-1\n7,1\n007,2\n,1\n,1\n")).isEqualTo(new RowCounts(3, 1, 1));
    assertThat(ingest("7,1\n")).isEqualTo(new RowCounts(1, 0, 0));
  }

  @Test
  void keysAreRememberedAcrossFilesAndRestarts() {
    use(ACROSS);
    List<InputFile> files = List.of(desk.file(HEADER + "a,1\n"), desk.file(HEADER + "a,2\nb,1\n"));
    Path out = desk.newPath();
    desk.operations.ingest().toFile(desk.order(), files, out);
    assertThat(Desk.lines(out)).containsExactly("sku,price", "a,1", "b,1");
    desk.restart();
    assertThat(desk.ingest("sku;price\nb;1,5\nc;2,5\nc;3,5\n").rows())
        .isEqualTo(new RowCounts(1, 0, 2));
  }

  @Test
  void fileThatIsReadAgainStoresNoRowTwice() {
    use("{by: key}");
    assertThat(ingest("a,1\na,2\nb,-1\n")).isEqualTo(new RowCounts(1, 2, 0));
    assertThat(ingest("a,1\na,2\nb,-1\n")).isEqualTo(new RowCounts(1, 2, 0));
    assertThat(desk.values("payload.price")).containsExactly("2", "-1");
  }

  @Test
  void childrenOfARemovedRowJoinTheKeptOneEvenIfTheTargetRefusesIt() {
    use(ACROSS);
    String rows =
        String.join(
            "\n",
            order("a", "1"),
            order("b", ""),
            order("a", "2,2,1"),
            order("b", "3"),
            order("a", "1"));
    IngestResult result = deliver(rows, row -> row.contains("\"b\"") ? Desk.failure("NO") : null);
    assertThat(result.rows()).isEqualTo(new RowCounts(1, 1, 3));
    assertThat(received).containsExactly(order("a", "1,2,2"));
    assertThat(desk.values("body")).containsExactly(order("b", "3"));
  }

  @Test
  void duplicateWhoseChildrenCannotJoinARowThatLeftIsQuarantined() {
    use(ACROSS);
    desk.ingest(order("a", "1") + "\n" + order("b", "1"));
    assertThat(desk.ingest(order("a", "1") + "\n" + order("b", "2")).rows())
        .isEqualTo(new RowCounts(0, 1, 1));
    assertThat(desk.values("body")).containsExactly(order("b", "2"));
  }

  @Test
  void cancelledOrCrashedRunLeavesNoKeys() {
    use(ACROSS + "\n    success: {maxErrors: 0}");
    assertThat(desk.ingest(HEADER + "a,1\nz,-1\n").cancelled()).hasSize(1);
    assertThatThrownBy(
            () ->
                deliver(
                    HEADER + "b,1\n",
                    row -> {
                      desk.restart();
                      return null;
                    }))
        .hasMessageContaining("closed");
    assertThat(desk.store.keys().open()).isEmpty();
    assertThat(ingest("a,1\nb,1\n")).isEqualTo(new RowCounts(2, 0, 0));
  }

  @Test
  void replayOfAFileCancelledMidwayKnowsTheRowsThatLeft() {
    use(ACROSS);
    deliver(
        HEADER + "a,1\nb,1\na,2\n",
        row -> {
          if (row.startsWith("b")) {
            throw new CancelBatchException("stop");
          }
          return null;
        });
    desk.release(desk.batches());
    assertThat(desk.collect(desk.batches())).containsExactly("sku,price", "b,1");
    assertThat(ingest("a,3\nb,3\n")).isEqualTo(new RowCounts(0, 0, 2));
  }

  @Test
  void keyThatAnotherRunMayYetLoseIsQuarantinedAndNotRemoved() {
    use(ACROSS);
    deliver(
        HEADER + "a,1\n",
        row -> {
          assertThat(ingest("a,2\n")).isEqualTo(new RowCounts(0, 1, 0));
          return null;
        });
    assertThat(received).containsExactly("a,1");
  }

  @Test
  void replayedRecordIsNoDuplicateOfItselfButIsOfOthers() {
    use(ACROSS);
    deliver(HEADER + "a,1\nb,1\nb,-2\n", row -> row.startsWith("a") ? Desk.failure("NO") : null);
    desk.repair(desk.all(), "price=abs(payload.price)");
    desk.release(desk.all());
    try (Collector collector = desk.collector(desk.all(), 10)) {
      Desk.drain(collector, Desk.target(record -> null));
    }
    assertThat(desk.values(desk.all(), "state", "payload.sku"))
        .containsExactly("REPROCESSED", "PRE_DELETE");
    assertThat(ingest("a,5\n").removed()).isEqualTo(1);

    desk.run(desk.all(), JobRequest.setState(State.NEW));
    desk.release(desk.all());
    assertThat(desk.collect(desk.all())).containsExactly("sku,price", "a,1");
  }

  @Test
  void recordThatFailsAgainLeavesNoKeyAndTwinsInOneCollectionLeaveOnce() {
    use("{by: keyAcrossRuns}");
    ingest("a,-1\nb,-1\nb,-2\n");
    desk.repair(desk.all(), "price=abs(payload.price)");
    desk.release(desk.all());
    try (Collector collector = desk.collector(desk.all(), 10)) {
      Desk.drain(
          collector, Desk.target(record -> record.offset() == 0 ? Desk.failure("NO") : null));
    }
    assertThat(desk.values("error_code")).containsExactly("NO", "RANGE", "DUPLICATE_UDR");
    assertThat(ingest("a,1\nb,1\n")).isEqualTo(new RowCounts(1, 1, 0));
  }

  @Test
  void storeIsAskedAboutThousandsOfKeysAtOnce() {
    use(ACROSS);
    AtomicInteger writes = new AtomicInteger();
    String rows = IntStream.range(0, 15_000).mapToObj(n -> n % 12_000 + ",1\n").collect(joining());
    IngestResult result =
        desk.interruptedAt("reserve", writes::incrementAndGet)
            .ingest()
            .toFile(desk.order(), List.of(desk.file(HEADER + rows)), desk.newPath());
    assertThat(result.rows()).isEqualTo(new RowCounts(12_000, 0, 3000));
    assertThat(writes).hasValue(2);
  }

  @Test
  void fileWithAKnownChecksumIsCancelledUntilItsAgeHasPassedOrItIsReleased() {
    desk.use(Desk.PARTS + "duplicateFiles: {within: 1d}\n");
    assertThat(ingest("a,1\n").delivered()).isEqualTo(1);
    assertThat(ingest("a,1\n").delivered()).isZero();
    assertThat(desk.values(desk.batches(), "error_code")).containsExactly("DUPLICATE_BATCH");
    desk.release(desk.batches());
    assertThat(desk.collect(desk.batches())).containsExactly("sku,price", "a,1");

    Clock later = Clock.offset(Clock.systemUTC(), Duration.ofHours(25));
    IngestResult result =
        Operations.open(desk.store, Functions.builtIn(), later)
            .ingest()
            .toFile(desk.order(), List.of(desk.file(HEADER + "a,1\n")), desk.newPath());
    assertThat(result.rows().delivered()).isEqualTo(1);
  }

  @Test
  void expiredChecksumsAreErasedByTheNextFileAndKeysAreNot() {
    desk.use(Desk.PARTS + "    duplicates: " + ACROSS + "\nduplicateFiles: {within: 1d}\n");
    ingest("a,1\n");
    ingest("b,1\n");
    Clock later = Clock.offset(Clock.systemUTC(), Duration.ofHours(25));
    desk.operations = Operations.open(desk.store, Functions.builtIn(), later);

    assertThat(ingest("a,2\n").removed()).isEqualTo(1);
    assertThat(desk.store.keys().countExpired(Pool.FILES.of(desk.profile), later.instant()))
        .isEqualTo(1);
  }

  @Test
  void purgeForgetsOnlyTheOldKeysOfItsProfile() {
    String parts = Desk.PARTS + "    duplicates: " + ACROSS + "\nretention: {duplicateKeys: 1d}\n";
    String others = parts.replace("name: parts", "name: others");
    desk.use(others);
    ingest("a,1\n");
    desk.use(parts);
    ingest("a,1\nbad,-1\n");
    Clock later = Clock.offset(Clock.systemUTC(), Duration.ofHours(25));
    desk.operations = Operations.open(desk.store, Functions.builtIn(), later);
    ingest("b,1\n");

    for (boolean preview : List.of(true, false)) {
      assertThat(desk.operations.purge().run(Desk.OPERATOR, desk.profile, preview, Progress.NONE))
          .isEqualTo(Map.of("records", 0L, "batches", 0L, "keys", 1L));
    }
    assertThat(ingest("a,2\nb,2\n")).isEqualTo(new RowCounts(1, 0, 1));
    desk.use(others);
    assertThat(ingest("a,2\n").removed()).isEqualTo(1);
  }

  @Test
  void purgeLeavesTheKeysOfARunThatIsStillDelivering() {
    desk.use(Desk.PARTS + "    duplicates: " + ACROSS + "\nretention: {duplicateKeys: 0s}\n");
    deliver(
        HEADER + "a,1\n",
        row -> {
          desk.operations.purge().run(Desk.OPERATOR, desk.profile, false, Progress.NONE);
          return null;
        });
    assertThat(ingest("a,2\n").removed()).isEqualTo(1);
  }
}
