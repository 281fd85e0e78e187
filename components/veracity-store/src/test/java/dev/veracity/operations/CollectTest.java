package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.drain;
import static dev.veracity.operations.Desk.failure;
import static dev.veracity.operations.Desk.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class CollectTest extends AtDesk {
  private final List<Long> delivered = new ArrayList<>();
  private final Target accepting =
      target(
          record -> {
            delivered.add(record.id());
            return null;
          });

  private void releaseRepaired(int count) {
    desk.quarantine(count);
    desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
  }

  @Test
  void recordsComeOldestFirstAndOnce() {
    releaseRepaired(2500);

    drain(desk.collector(desk.all(), 300), accepting);

    assertThat(delivered).hasSize(2500).isSorted().doesNotHaveDuplicates();
    assertThat(desk.count("state = 'REPROCESSED' and not pending")).isEqualTo(2500);
  }

  @Test
  void recordThatStillFailsItsChecksNeverReachesTheTarget() {
    desk.quarantine(1);
    desk.release(desk.all());

    drain(desk.collector(desk.all(), 10), accepting);

    assertThat(delivered).isEmpty();
    assertThat(desk.count("state = 'NEW' and attempts = 1 and not pending")).isEqualTo(1);
  }

  @Test
  void transformsApplyOnceHoweverOftenARecordIsChecked() {
    desk.use(Desk.PARTS + "    transform:\n      - {set: price, to: payload.price * 2}\n");
    desk.ingest("sku,price\n,3\n");
    desk.release(desk.all());
    desk.collect(desk.all());
    desk.run(desk.all(), JobRequest.repair(List.of("sku='a'"), true));

    assertThat(desk.values("output.price")).containsExactly("6");
    assertThat(desk.collect(desk.all())).containsExactly("sku,price", "a,6");
  }

  @Test
  void recordWhoseTypeTheProfileHasLostIsNotDeliveredUnchecked() {
    releaseRepaired(1);
    desk.use(Desk.PARTS.replace("  part:", "  item:"));

    assertThat(desk.collect(desk.all())).isEmpty();
    assertThat(desk.values("error_code")).containsExactly("UNKNOWN_TYPE");
  }

  @Test
  void collectorsWithDifferentConditionsShareABlock() {
    releaseRepaired(10);

    drain(desk.collector(desk.where("id > 7"), 100), accepting);
    drain(desk.collector(desk.where("id < 3"), 100), accepting);

    assertThat(delivered).containsExactly(8L, 9L, 10L, 1L, 2L);
    assertThat(desk.count("pending")).isEqualTo(5);
  }

  @Test
  void collectorThatReleasesByItselfTriesEachVersionOnce() {
    desk.quarantine(1);
    Collector collector = desk.collector(desk.all(), 10, State.NEW, State.UPDATED);
    drain(collector, accepting);
    drain(collector, accepting);
    assertThat(desk.values("attempts")).containsExactly("1");

    desk.repair(desk.all(), "price=1");
    drain(collector, accepting);

    assertThat(delivered).containsExactly(1L);
  }

  @Test
  void whatAStoppingTargetDidNotTakeStaysReleased() {
    releaseRepaired(5);
    Target stopping =
        target(
            record -> {
              if (record.id() == 3) {
                throw new IllegalStateException("stopping");
              }
              return null;
            });

    assertThatThrownBy(() -> desk.collector(desk.all(), 10).poll(stopping)).hasMessage("stopping");
    drain(desk.collector(desk.all(), 10), accepting);

    assertThat(delivered).containsExactly(3L, 4L, 5L);
    assertThat(desk.count("attempts > 0")).isZero();
  }

  @Test
  void recordThatKillsTheProcessIsSetAsideAndTheOthersAreDelivered() {
    releaseRepaired(5);
    int deaths = 0;
    while (desk.count("pending") > 0 && deaths < 10) {
      try {
        drain(
            desk.collector(desk.all(), 10),
            target(
                record -> {
                  if (record.id() == 3) {
                    desk.store.close();
                  }
                  return null;
                }));
      } catch (StoreException died) {
        deaths++;
        desk.restart();
      }
    }

    assertThat(deaths).isEqualTo(3);
    assertThat(desk.values("state"))
        .containsExactly("REPROCESSED", "REPROCESSED", "NEW", "REPROCESSED", "REPROCESSED");
    assertThat(desk.count("error_code = 'CRASHED'")).isEqualTo(1);
  }

  @Test
  void nothingIsReprocessedIfTheFileCannotBeCompleted() {
    releaseRepaired(1500);
    Path out = desk.newPath();
    Progress takeTheName = (step, done, total) -> out.toFile().mkdir();

    assertThatThrownBy(
            () -> desk.operations.collect().toFile(OPERATOR, desk.all(), out, takeTheName))
        .hasMessageContaining(out.getFileName().toString());

    assertThat(desk.count("pending")).isEqualTo(1500);
    assertThat(desk.collect(desk.all())).hasSize(1501);
  }

  @Test
  void failedReplayReplacesTheErrors() {
    releaseRepaired(1);

    drain(desk.collector(desk.all(), 10), target(record -> failure("TIMEOUT")));

    assertThat(
            desk.count(
                "id = 1 and state = 'NEW' and error_code = 'TIMEOUT' and hasError('TIMEOUT') and payload.price = 1"))
        .isEqualTo(1);
  }

  @Test
  void blocksAreReadASpanAtATimeAndACollectorMissesNone() {
    desk.quarantine(25_000);
    desk.repair(desk.all(), "price=1");
    desk.release(desk.where("id = 25000"));
    BlockQuery all =
        new BlockQuery("parts", InputType.UDR, null, EnumSet.allOf(State.class), null, false);
    List<Long> delivered = new ArrayList<>();

    Desk.drain(
        desk.collector(desk.all(), 1000, State.UPDATED),
        Desk.target(record -> delivered.add(record.id()) ? null : Desk.failure("FULL")));

    assertThat(desk.store.blocks().find(all, 0, 200)).hasSize(10);
    assertThat(desk.store.jobs().parts(1, 0, 200)).hasSize(10);
    assertThat(delivered).hasSize(25_000).isSorted();
  }
}
