package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.drain;
import static dev.veracity.operations.Desk.failure;
import static dev.veracity.operations.Desk.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.Operations;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.Draft;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Operators, collectors and routes at work on the same records at the same time. */
class ContentionTest {
  private static final int RECORDS = 3000;

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void noRepairIsLostOrDoubledAndNoRecordIsDeliveredTwice(
      TestDatabase database, @TempDir Path folder) throws Exception {
    try (Desk desk = new Desk(database, folder)) {
      desk.quarantine(RECORDS);
      desk.repair(desk.all(), "price=0");
      AtomicLong added = new AtomicLong();
      Queue<Long> delivered = new ConcurrentLinkedQueue<>();
      Target target = target(record -> delivered.add(record.id()) ? null : failure("FULL"));
      together(
          5,
          worker -> {
            Random random = new Random(worker);
            Collector collector = desk.collector(desk.all(), 70);
            for (int round = 0; round < 15; round++) {
              int from = random.nextInt(RECORDS);
              added.addAndGet(
                  desk.repair(desk.where("id > " + from), "price=payload.price + 1")
                      .job()
                      .counts()
                      .changed());
              desk.release(desk.where("id between " + from + " and " + (from + 40)));
              collector.poll(target);
            }
          });
      desk.release(desk.all());
      together(3, worker -> drain(desk.collector(desk.all(), 200), target));

      assertThat(desk.values("payload.price").stream().mapToLong(Long::parseLong).sum())
          .isPositive()
          .isEqualTo(added.get());
      assertThat(delivered).hasSize(RECORDS).doesNotHaveDuplicates();
      assertThat(desk.operations.summary().totals(OPERATOR, "parts").get(InputType.UDR).values())
          .containsExactly(0L, 0L, 0L, (long) RECORDS, 0L);
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void threadsThatShareACommitEachGetTheirOwnRecord(TestDatabase database, @TempDir Path folder)
      throws Exception {
    try (Desk desk = new Desk(database, folder)) {
      Intake intake =
          new Intake(desk.profile, new Source("parts", InputType.UDR, null, "orders", "", true));
      Map<Long, String> bodies = new ConcurrentHashMap<>();
      together(
          8,
          worker -> {
            for (int n = 0; n < 40; n++) {
              // Every thread sends the even ones, as a topic that is read again would.
              String body = n % 2 == 0 ? "offset " + n : worker + "/" + n;
              Reject reject =
                  new Reject(
                      new Message(EncodedBody.ofText(body), Map.of()),
                      failure("DOWN"),
                      0,
                      0,
                      Map.of());
              bodies.put(
                  desk.operations.capture().keep(intake, reject, n % 2 == 0 ? body : null), body);
            }
          });

      assertThat(desk.values("body"))
          .hasSize(20 + 8 * 20)
          .containsExactlyElementsOf(new TreeMap<>(bodies).values());
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void recordThatTwoOperatorsRepairAndReleaseAtOnceIsDeliveredOnceAndTheSecondIsTold(
      TestDatabase database, @TempDir Path folder) throws Exception {
    try (Desk desk = new Desk(database, folder)) {
      desk.quarantine(1);
      JobRequest request = JobRequest.repair(List.of("price=payload.price + 10"), true);
      List<Draft> drafts =
          List.of(
              desk.operations.jobs().prepare(OPERATOR, desk.all(), request, Progress.NONE),
              desk.operations.jobs().prepare(OPERATOR, desk.all(), request, Progress.NONE));
      Queue<JobReport> reports = new ConcurrentLinkedQueue<>();

      together(2, operator -> reports.add(drafts.get(operator).confirm(Progress.NONE)));

      assertThat(reports)
          .extracting(Desk::outcome)
          .containsExactlyInAnyOrder(List.of(1, 0, 0), List.of(0, 1, 0));
      assertThat(reports)
          .flatExtracting(JobReport::reasons)
          .extracting(reason -> reason.get("outcome"))
          .containsExactly("skipped");
      assertThat(desk.collect(desk.all())).containsExactly("sku,price", "p1,9");
      assertThat(desk.count("pending")).isZero();
    }
  }

  static void together(int threads, Consumer<Integer> work) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<?>> running = new ArrayList<>();
      IntStream.range(0, threads)
          .forEach(worker -> running.add(pool.submit(() -> work.accept(worker))));
      for (Future<?> worker : running) {
        worker.get(2, TimeUnit.MINUTES);
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void recallOvertakesACollectorThatAlwaysWritesFirst(TestDatabase database, @TempDir Path folder) {
    try (Desk desk = new Desk(database, folder)) {
      desk.quarantine(30);
      desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
      Collector collector = desk.collector(desk.all(), 1);

      JobReport recall =
          desk.interruptedAt("save", () -> collector.poll(target(record -> null)))
              .jobs()
              .run(OPERATOR, desk.all(), JobRequest.recall(), Progress.NONE);

      assertThat(Desk.outcome(recall)).containsExactly(29, 1, 0);
      assertThat(desk.operations.summary().totals(OPERATOR, "parts").get(InputType.UDR).values())
          .containsExactly(0L, 29L, 0L, 1L, 0L);
      assertThat(Desk.outcome(desk.undo(recall))).containsExactly(29, 0, 0);
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void replacementThatLosesItsRaceLeavesNoFile(TestDatabase database, @TempDir Path folder) {
    try (Desk desk = new Desk(database, folder)) {
      desk.ingest("sku,price\n\"open");
      FileBody first = (FileBody) desk.operations.search().get(OPERATOR, 1).message().body();
      Operations slow =
          desk.interruptedAt("writeFile", () -> desk.run(desk.batches(), JobRequest.markDelete()));

      assertThatThrownBy(
              () -> slow.originals().replace(OPERATOR, 1, desk.file("sku,price\na,1\n"), false))
          .isInstanceOf(UsageException.class);

      assertThatThrownBy(() -> desk.store.transactions().readFile(first.fileId() + 1))
          .isInstanceOf(StoreException.class);
    }
  }
}
