package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Json;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SearchTest extends AtDesk {

  @Test
  void keyIsFoundInAnySpellingAfterARepairAndAfterItsUndo() {
    desk.quarantine(3000);
    JobReport job = desk.repair(desk.where("payload.sku = 'p2500'"), "sku='007'");

    assertThat(desk.values(desk.where("payload.sku = 7"), "id")).containsExactly("2500");
    assertThat(desk.values(desk.where("payload.sku in ('p1', '007', 'p2500')"), "id"))
        .containsExactly("1", "2500");
    desk.undo(job);
    assertThat(desk.values(desk.where("payload.sku = 'p2500'"), "id")).containsExactly("2500");
  }

  @Test
  void fieldThatIsIndexedLaterIsStillFoundInOlderRecords() {
    desk.quarantine(5);
    desk.use(Desk.PARTS.replace("min: 0", "min: 0, indexed: true"));

    assertThat(desk.values(desk.where("payload.price = -4"), "payload.sku")).containsExactly("p4");
  }

  @Test
  void idsOfAnotherProfileOrOfABatchSelectNothing() {
    desk.quarantine(1);
    desk.ingest("sku\nno price\n");
    Selection other = Selection.all(desk.operations.profiles().forCapture("other"), InputType.UDR);

    assertThat(desk.values(desk.all().withIds(List.of(-1L, 1L, 2L, 99L)), "id"))
        .containsExactly("1");
    assertThat(desk.values(other.withIds(List.of(1L)), "id")).isEmpty();
  }

  @Test
  void sortsNumbersByValueAndEmptyCellsLastEitherWay() {
    desk.ingest("sku,price\na,-10\nb,\nc,-9\nd,-100\n");

    assertThat(desk.values(desk.all(), "payload.sku", "payload.price"))
        .containsExactly("d", "a", "c", "b");
    assertThat(desk.values(desk.all(), "payload.sku", "-payload.price"))
        .containsExactly("c", "a", "d", "b");
  }

  @Test
  @SuppressWarnings("unchecked")
  void historyShowsEveryStepWithItsDifferences() {
    desk.ingest("sku,price\n\"a\",-1\n");
    desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
    desk.collect(desk.all());

    Map<String, Object> shown = desk.operations.search().show(OPERATOR, 1);

    assertThat(shown)
        .containsEntry("original", "\"a\",-1")
        .containsEntry("origin", Map.of("source", "file-1.csv", "row", 1L, "line", 2L));
    assertThat((List<Map<String, Object>>) shown.get("history"))
        .extracting("action", "state", "changes")
        .containsExactly(
            tuple("capture", "NEW", List.of()),
            tuple(
                "repair-reprocess",
                "UPDATED",
                List.of(Map.of("field", "price", "before", "-1", "after", "1"))),
            tuple("replay", "REPROCESSED", List.of()));
  }

  @Test
  void groupsCountAndSum() {
    desk.ingest("sku,price\na,-1.5\na,-2\nb,free\n");

    List<Map<String, Object>> groups =
        desk.operations
            .summary()
            .groups(
                OPERATOR,
                desk.all(),
                List.of(desk.operations.expression("payload.sku")),
                desk.operations.expression("payload.price"));

    assertThat(groups)
        .extracting(Json::write)
        .containsExactly(
            "{\"payload.sku\":\"a\",\"count\":2,\"sum\":-3.5,\"not_summed\":0}",
            "{\"payload.sku\":\"b\",\"count\":1,\"sum\":0,\"not_summed\":1}");
  }

  @Test
  void strangerSeesNothing() {
    desk.quarantine(1);
    Caller stranger = Caller.withRoles("stranger", Map.of("other", Role.ADMIN));

    assertThatThrownBy(() -> desk.operations.search().count(stranger, desk.all()))
        .isInstanceOf(ForbiddenException.class);
    assertThatThrownBy(() -> desk.operations.search().show(stranger, 1))
        .isInstanceOf(ForbiddenException.class);
  }

  @Test
  void groupsThatWouldFillTheHeapAreRefused() {
    desk.quarantine(2000);
    Expression wide =
        desk.operations.expression(
            "concatenate(id, replace('" + "x".repeat(200) + "', 'x', '" + "y".repeat(100) + "'))");

    assertThatThrownBy(
            () -> desk.operations.summary().groups(Desk.OPERATOR, desk.all(), List.of(wide), null))
        .hasMessageContaining("too long to hold");
  }
}
