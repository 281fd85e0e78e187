package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.collect.Collector;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.Waiver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaiverTest extends AtDesk {
  private JobReport waive(String... checks) {
    return desk.run(desk.all(), JobRequest.waive(Waiver.of(List.of(checks), "Agreed with sales")));
  }

  private List<String> delivered() {
    List<String> ids = new ArrayList<>();
    try (Collector collector = desk.collector(desk.all(), 100)) {
      Desk.drain(
          collector,
          Desk.target(
              record -> {
                ids.add(Long.toString(record.id()));
                return null;
              }));
    }
    return ids;
  }

  @Test
  void recordLeavesAsItIsAndItsHistoryKeepsTheReason() {
    desk.ingest("sku,price\na,-1\n,-2\nc,free\nd,1,extra\n");

    JobReport job = waive("RANGE:price");

    assertThat(Desk.outcome(job)).containsExactly(1, 3, 0);
    assertThat(job.describe().toString())
        .contains("it fails EMPTY:sku, which", "it fails TYPE:price, which", "it is malformed");
    assertThat(desk.collect(desk.all())).containsExactly("sku,price", "a,-1");
    assertThat(desk.operations.releases().describe(Desk.OPERATOR, job.job().id()).get("delivery"))
        .asString()
        .contains("delivered=1,");
    assertThat(desk.operations.search().show(Desk.OPERATOR, 1).get("history").toString())
        .containsOnlyOnce("waived=[RANGE:price], reason=Agreed with sales");
  }

  @Test
  void checksThatTheWaivedOneHidStillApply() {
    desk.use(
        Desk.PARTS.replace("min: 0", "min: 0, values: [1, -1, -3]")
            + "    checks:\n      - {code: DEEP, field: price, expect: 'payload.price > -3'}\n");
    desk.quarantine(3);

    assertThat(waive("RANGE").describe().toString()).contains("VALUE:price", "DEEP:price");
    assertThat(delivered()).containsExactly("1");
    waive("RANGE", "VALUE", "DEEP");
    assertThat(delivered()).containsExactly("2", "3");
  }

  @Test
  void undoRecallAndAFailedReplayEachEndIt() {
    desk.quarantine(1);

    desk.undo(waive("RANGE"));
    desk.release(desk.all());
    assertThat(delivered()).isEmpty();

    waive("RANGE");
    desk.undo(desk.run(desk.all(), JobRequest.recall()));
    assertThat(desk.count("pending")).isEqualTo(1);
    assertThat(delivered()).isEmpty();

    waive("RANGE");
    desk.run(desk.all(), JobRequest.recall());
    desk.run(desk.all(), JobRequest.repair(List.of("price=-9"), true));
    assertThat(delivered()).isEmpty();

    waive("RANGE");
    try (Collector collector = desk.collector(desk.all(), 1)) {
      collector.poll(Desk.target(record -> Desk.failure("REFUSED")));
    }
    desk.release(desk.all());
    assertThat(delivered()).isEmpty();
    assertThat(desk.values("attempts")).containsExactly("5");
  }

  @Test
  void duplicateLeavesOnlyIfThatIsWaived() {
    desk.use(Desk.PARTS + "    duplicates: {by: keyAcrossRuns, action: quarantine}\n");
    desk.ingest("sku,price\na,1\na,2\n");

    assertThat(Desk.outcome(waive("RANGE"))).containsExactly(0, 1, 0);
    waive("DUPLICATE_UDR");

    assertThat(desk.collect(desk.all())).containsExactly("sku,price", "a,2");
  }

  @Test
  void itNeedsAReasonAndChecksThatCanBeWaived() {
    assertThatThrownBy(() -> Waiver.of(List.of("RANGE"), " ")).hasMessageContaining("reason");
    assertThatThrownBy(() -> waive()).hasMessageContaining("Name each check");
    assertThatThrownBy(() -> waive("MALFORMED")).hasMessageContaining("Repair its body");
  }
}
