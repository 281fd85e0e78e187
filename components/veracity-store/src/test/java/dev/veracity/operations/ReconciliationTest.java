package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.Operations;
import dev.veracity.core.capture.CaptureBatch;
import dev.veracity.core.capture.Fate;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each balance is read, delivered, removed, waiting, reprocessed, deleted and the difference. */
class ReconciliationTest {
  private static final String ROWS = "sku,price\na,1\nb,-1\nc,-2\nd,-3\ne,-4\nf,-5\na,2\n";

  @TempDir Path folder;

  private static List<Integer> balance(Desk desk, String source) {
    Map<String, Object> balance =
        desk.operations.reconciliation().of(Desk.OPERATOR, "parts", source, 1).get(0);
    return Stream.of(
            "read", "delivered", "removed", "waiting", "reprocessed", "deleted", "difference")
        .map(term -> ((Long) balance.get(term)).intValue())
        .collect(Collectors.toList());
  }

  private static void read(Desk desk, InputFile file) {
    desk.operations.ingest().toFile(desk.order(), List.of(file), desk.newPath());
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void fileAddsUpWhateverBecomesOfItsRecords(TestDatabase database) {
    try (Desk desk = new Desk(database, folder)) {
      desk.use(
          Desk.PARTS
              + "    duplicates: {by: key, action: remove}\nretention: {reprocessed: 1s, deleteApproved: 1s}\n");
      InputFile file = desk.file(ROWS);
      read(desk, file);
      assertThat(balance(desk, file.name())).containsExactly(7, 1, 1, 5, 0, 0, 0);

      desk.run(desk.where("id = 1"), JobRequest.repair(List.of("price=1"), true));
      desk.collect(desk.all());
      desk.run(desk.where("id = 2"), JobRequest.setState(State.REPROCESSED));
      desk.run(desk.where("id = 3"), JobRequest.setState(State.DELETE_APPROVED));
      desk.run(desk.where("id = 4"), JobRequest.delete());
      assertThat(balance(desk, file.name())).containsExactly(7, 1, 1, 1, 2, 2, 0);

      Operations.open(
              desk.store, Functions.builtIn(), Clock.offset(Clock.systemUTC(), Duration.ofHours(2)))
          .purge()
          .run(Desk.OPERATOR, desk.profile, false, Progress.NONE);
      assertThat(desk.values("id")).containsExactly("5");
      assertThat(balance(desk, file.name())).containsExactly(7, 1, 1, 1, 2, 2, 0);

      // The row that is still in the store is passed over, and the erased ones are stored anew.
      read(desk, file);
      assertThat(balance(desk, file.name())).containsExactly(13, 2, 2, 5, 2, 2, 0);
    }
  }

  @Test
  void cancelledFileCountsEachRowOnceOverItsReplay() {
    try (Desk desk = new Desk(TestDatabase.H2, folder)) {
      InputFile file = desk.file("sku,price\na,1\nb,-1\nc,2\nd,3\n");
      AtomicInteger rows = new AtomicInteger();
      RowTarget target =
          new RowTarget() {
            @Override
            public int batchSize() {
              return 1;
            }

            @Override
            public Failure deliver(List<Body> list) {
              if (rows.incrementAndGet() > 1) {
                throw new CancelBatchException("CLOSED", "the period is closed");
              }
              return null;
            }
          };
      desk.operations.ingest().toTarget(desk.order(), file, Map.of(), target);
      assertThat(balance(desk, file.name())).containsExactly(1, 1, 0, 0, 0, 0, 0);

      desk.release(desk.batches());
      desk.collect(desk.batches());

      assertThat(balance(desk, file.name())).containsExactly(4, 3, 0, 1, 0, 0, 0);
    }
  }

  @Test
  void rowThatWentAstrayShowsAndComesFirst() {
    try (Desk desk = new Desk(TestDatabase.H2, folder)) {
      try (FileTransaction reading =
          desk.operations.capture().begin(Desk.OPERATOR, intake(desk, "leaky.csv"), "hash")) {
        reading.commit(3, new RowCounts(1, 1, 0));
      }
      desk.ingest(ROWS);

      assertThat(desk.operations.reconciliation().of(Desk.OPERATOR, "parts", null, 1).get(0))
          .containsEntry("source", "leaky.csv")
          .containsEntry("difference", 2L);
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void messageThatComesAgainCountsOnlyIfItHasANewFate(TestDatabase database) {
    try (Desk desk = new Desk(database, folder)) {
      poll(desk, 100, "gbg");
      poll(desk, 100, "gbggb");
      assertThat(balance(desk, "topic")).containsExactly(5, 3, 0, 2, 0, 0, 0);

      poll(desk, 100, "bgggb");
      assertThat(balance(desk, "topic")).containsExactly(6, 3, 0, 3, 0, 0, 0);

      // The topic has been made anew.
      poll(desk, 200, "gg");
      assertThat(balance(desk, "topic")).containsExactly(8, 5, 0, 3, 0, 0, 0);
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void recordsThatNoReadingCountsAreCountedOnceEachFromManyThreads(TestDatabase database) {
    try (Desk desk = new Desk(database, folder)) {
      Intake intake = intake(desk, "whole.xml");
      Reject reject =
          new Reject(new Message(new ValueBody("x"), Map.of()), Desk.failure("NO"), 0, 0, Map.of());

      // Twenty have no position, and the other twenty come from five.
      IntStream.range(0, 40)
          .parallel()
          .forEach(
              n ->
                  desk.operations
                      .capture()
                      .keepAndCount(intake, reject, n % 2 == 0 ? null : "at " + n % 5));

      assertThat(balance(desk, "whole.xml")).containsExactly(25, 0, 0, 25, 0, 0, 0);
    }
  }

  /** Good and bad messages, from the first offset. */
  private static void poll(Desk desk, long stamp, String messages) {
    CaptureBatch batch = desk.operations.capture().batch();
    for (int offset = 0; offset < messages.length(); offset++) {
      Fate fate = new Fate();
      fate.cameTo("parts");
      if (messages.charAt(offset) == 'b') {
        Reject reject =
            new Reject(
                new Message(new ValueBody("x"), Map.of()), Desk.failure("NO"), 0, 0, Map.of());
        fate.storedIn(
            "parts", batch.add(intake(desk, "topic"), reject, offset + "/" + stamp, null));
      }
      batch.count("topic", "0", offset, stamp, fate);
    }
    batch.write();
  }

  private static Intake intake(Desk desk, String name) {
    return new Intake(desk.profile, new Source("parts", InputType.UDR, null, "route", name, false));
  }
}
