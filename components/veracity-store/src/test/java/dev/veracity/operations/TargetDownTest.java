package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.drain;
import static dev.veracity.operations.Desk.failure;
import static dev.veracity.operations.Desk.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.Fault;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A collector tells a target that is down from records that are bad. */
class TargetDownTest extends AtDesk {
  private static final int RECORDS = 2500;

  private final List<Long> delivered = new ArrayList<>();
  private final Target accepting = failing(Fault.DATA, id -> false);
  private Collector collector;

  @BeforeEach
  void release() {
    desk.quarantine(RECORDS);
    desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
    collector = desk.collector(desk.all(), 1000);
  }

  private Target failing(Fault fault, LongPredicate ids) {
    return target(
        record -> {
          if (ids.test(record.id())) {
            return failure("FAILED").dueTo(fault);
          }
          delivered.add(record.id());
          return null;
        });
  }

  /** Gives how often an agent would have backed off. */
  private int poll(int times, Target target) {
    int stops = 0;
    for (int i = 0; i < times; i++) {
      collector.poll(target);
      stops += collector.stoppedBy() == null ? 0 : 1;
    }
    return stops;
  }

  @ParameterizedTest
  @EnumSource(names = {"CLOSED", "OUTAGE", "SETTINGS"})
  void outageFailsNoRecordAndDeliveryResumesInOrder(Fault fault) {
    assertThat(poll(10, failing(fault, id -> id > 40 || delivered.size() == 40))).isEqualTo(10);
    assertThat(desk.count("pending and attempts = 0")).isEqualTo(RECORDS - 40);

    drain(collector, accepting);

    assertThat(delivered).hasSize(RECORDS).isSorted();
  }

  @Test
  void outageThatDoesNotSaySoFailsOneRunAndOneSampleForEachPause() {
    assertThat(poll(3, failing(Fault.UNKNOWN, id -> true))).isEqualTo(3);
    assertThat(desk.count("attempts = 1")).isEqualTo(303);

    drain(collector, accepting);

    assertThat(delivered).hasSize(RECORDS - 303);
  }

  @Test
  void badDataNeverStopsIt() {
    assertThat(poll(30, failing(Fault.DATA, id -> true))).isZero();
    assertThat(desk.count("state = 'NEW' and attempts = 1")).isEqualTo(RECORDS);
  }

  @ParameterizedTest
  @EnumSource(names = {"OUTAGE", "UNKNOWN"})
  void badRecordsThatLookLikeAnOutageHoldUpNoOthers(Fault fault) {
    int stops = poll(40, failing(fault, id -> id <= 2000 || id % 7 == 0));

    assertThat(stops).isLessThanOrEqualTo(8);
    assertThat(delivered).hasSize(428).doesNotHaveDuplicates();
    assertThat(desk.count("state = 'NEW' and attempts = 1")).isEqualTo(RECORDS - 428);
  }

  @Test
  void goodRecordsBetweenTwoBadRunsAreFound() {
    poll(80, failing(Fault.OUTAGE, id -> id <= 300 || id > 2200));

    assertThat(delivered).hasSize(1900);
  }

  @Test
  void targetThatReturnsJustBeforeTheSampleGetsNoRecordBlamedThenOrLater() {
    AtomicInteger calls = new AtomicInteger();

    poll(10, failing(Fault.OUTAGE, id -> calls.incrementAndGet() <= 3 || calls.get() > 10));

    assertThat(delivered).containsExactly((long) RECORDS, 1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(desk.count("attempts > 0")).isZero();
  }

  @Test
  void listsStayReleasedInAnOutageAndOneBadRowHoldsUpNoOthers() {
    assertThatThrownBy(() -> collectInLists(row -> true))
        .isInstanceOf(TargetUnavailableException.class);
    assertThat(desk.count("pending and attempts = 0")).isEqualTo(RECORDS);

    collectInLists(row -> "p1".equals(((Map<?, ?>) row.payload()).get("sku")));

    assertThat(desk.count("state = 'REPROCESSED'")).isEqualTo(RECORDS - 1);
    assertThat(desk.count("id = 1 and attempts = 1")).isEqualTo(1);
  }

  private void collectInLists(Predicate<Body> timesOut) {
    RowTarget table =
        new RowTarget() {
          @Override
          public int batchSize() {
            return 500;
          }

          @Override
          public boolean isAllOrNothing() {
            return true;
          }

          @Override
          public Failure deliver(List<Body> rows) {
            return rows.stream().anyMatch(timesOut) ? failure("SLOW").dueTo(Fault.OUTAGE) : null;
          }
        };
    desk.operations.collect().toTarget(OPERATOR, desk.all(), table);
  }
}
