package dev.veracity.operations;

import static dev.veracity.operations.ContentionTest.together;
import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.drain;
import static dev.veracity.operations.Desk.failure;
import static dev.veracity.operations.Desk.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.store.Job;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three nodes on one PostgreSQL store, which start together and whose clocks are hours apart. */
class NodesTest {
  private static final int RECORDS = 9000;
  private static final JobRequest ADD_ONE =
      JobRequest.repair(List.of("price=payload.price + 1"), false);

  private final List<Desk> nodes = new CopyOnWriteArrayList<>();
  private final Queue<Long> delivered = new ConcurrentLinkedQueue<>();
  private final Target accepting =
      target(
          record -> {
            delivered.add(record.id());
            return null;
          });
  private StoreSettings settings;
  private Desk first;
  private Desk second;

  @BeforeEach
  void startNodes(@TempDir Path folder) throws Exception {
    settings = TestDatabase.POSTGRESQL.fresh(folder);
    together(
        3,
        n -> {
          Clock clock = Clock.offset(Clock.systemUTC(), Duration.ofHours(5L * (n - 1)));
          nodes.add(new Desk(settings, folder, clock));
        });
    first = nodes.get(0);
    second = nodes.get(1);
  }

  @AfterEach
  void stopNodes() {
    nodes.forEach(Desk::close);
  }

  private void release(int count) {
    first.quarantine(count);
    first.run(first.all(), JobRequest.repair(List.of("price=1"), true));
  }

  /** Makes every heartbeat a minute old, again and again, until the takeover has happened. */
  private void outwaitHeartbeats(Callable<Boolean> takeover) {
    await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () -> {
              execute("UPDATE veracity_node SET beat_time = now() - interval '61 seconds'");
              return takeover.call();
            });
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(settings.url());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Test
  void collectorsShareTheWorkAndDeliverEachRecordOnce() throws Exception {
    release(RECORDS);
    AtomicInteger atWork = new AtomicInteger();
    CompletableFuture<Void> allAtWork = new CompletableFuture<>();

    together(
        3,
        n -> {
          AtomicBoolean begun = new AtomicBoolean();
          drain(
              nodes.get(n).collector(first.all(), 400),
              target(
                  record -> {
                    if (!begun.getAndSet(true) && atWork.incrementAndGet() == 3) {
                      allAtWork.complete(null);
                    }
                    allAtWork.join();
                    return accepting.deliver(record, record.message());
                  }));
        });

    assertThat(delivered).hasSize(RECORDS).doesNotHaveDuplicates();
    assertThat(second.count("state = 'REPROCESSED'")).isEqualTo(RECORDS);
  }

  @Test
  void claimOfADeadNodeIsTakenOver() {
    release(3);
    Collector survivor = second.collector(second.all(), 10);
    Target dying =
        target(
            record -> {
              if (record.id() == 3) {
                assertThat(survivor.poll(accepting).collected()).as("while it lives").isZero();
                first.store.close();
              }
              return null;
            });

    assertThatThrownBy(() -> first.collector(first.all(), 10).poll(dying))
        .isInstanceOf(StoreException.class);
    drain(survivor, accepting);

    assertThat(delivered).containsExactly(1L, 2L, 3L);
    assertThat(second.count("state = 'REPROCESSED'")).isEqualTo(3);
  }

  @Test
  void slowNodeCannotAcknowledgeWhatItNoLongerHolds() {
    release(1);
    Collector other = second.collector(second.all(), 10);
    Target refusing = target(record -> failure("REFUSED"));

    first
        .collector(first.all(), 10)
        .poll(
            target(
                record -> {
                  outwaitHeartbeats(() -> other.poll(refusing).failed() == 1);
                  return null;
                }));

    assertThat(first.count("state = 'NEW' and error_code = 'REFUSED' and attempts = 1"))
        .isEqualTo(1);
  }

  @Test
  void jobOfADeadNodeIsFinishedOnceByTheOthers() throws Exception {
    first.quarantine(RECORDS);
    Progress dying =
        (step, done, total) -> {
          if (total > 0 && done > total / 2) {
            second.operations.recover();
            assertThat(onlyJob().resumes()).as("while it lives").isZero();
            first.store.close();
          }
        };

    assertThatThrownBy(() -> first.operations.jobs().run(OPERATOR, first.all(), ADD_ONE, dying))
        .isInstanceOf(StoreException.class);
    together(2, n -> nodes.get(1 + n).operations.recover());

    assertRepairedOnce();
  }

  @Test
  void slowNodeWritesNothingMoreOfAJobThatWasTakenOver() {
    first.quarantine(RECORDS);
    Progress hanging =
        (step, done, total) -> {
          if (total > 0 && done < total / 2) {
            outwaitHeartbeats(
                () -> {
                  second.operations.recover();
                  return onlyJob().phase() == Job.Phase.DONE;
                });
          }
        };

    JobReport report = first.operations.jobs().run(OPERATOR, first.all(), ADD_ONE, hanging);

    assertThat(Desk.outcome(report)).containsExactly(RECORDS, 0, 0);
    assertRepairedOnce();
  }

  private Job onlyJob() {
    return second.operations.jobs().list(OPERATOR, "parts", 1).get(0).job();
  }

  private void assertRepairedOnce() {
    assertThat(onlyJob().phase()).isEqualTo(Job.Phase.DONE);
    assertThat(onlyJob().resumes()).isEqualTo(1);
    assertThat(onlyJob().counts().changed()).isEqualTo(RECORDS);
    assertThat(second.count("payload.price = 1 - id")).isEqualTo(RECORDS);
  }
}
