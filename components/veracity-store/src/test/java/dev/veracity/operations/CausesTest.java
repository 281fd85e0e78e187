package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.Failure;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

class CausesTest extends AtDesk {
  private void fail(int count, LongFunction<String> message) {
    desk.quarantine(count);
    desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
    try (Collector collector = desk.collector(desk.all(), 1000)) {
      Desk.drain(
          collector,
          Desk.target(
              record ->
                  Failure.of(
                      List.of(new RecordError(null, "REFUSED", message.apply(record.id()))))));
    }
  }

  @SuppressWarnings("unchecked")
  private List<Map<String, Object>> groups(Caller caller) {
    return (List<Map<String, Object>>)
        desk.operations.summary().overview(caller, desk.all()).get("errors");
  }

  private void eachSelectsItsRecords(List<Map<String, Object>> groups) {
    assertThat(groups)
        .allSatisfy(
            group ->
                assertThat(desk.count((String) group.get("where"))).isEqualTo(group.get("count")));
  }

  @Test
  void oneCodeHasAGroupForEachCause() {
    fail(
        5,
        id -> id < 4 ? "No customer 'c" + id + "'" : "Column \"a\" timed out after " + id + " ms");

    assertThat(groups(Desk.OPERATOR))
        .extracting(group -> group.get("count") + " " + group.get("cause"))
        .containsExactly("3 No customer #", "2 Column \"a\" timed out after # ms");
    eachSelectsItsRecords(groups(Desk.OPERATOR));
    assertThat(desk.count("hasCause('REFUSED', 'No customer 99')")).isEqualTo(3);
  }

  @Test
  void rareCausesMakeOneGroupThatHidesNoCommonOne() {
    fail(60, id -> id > 50 ? "Closed on day " + id : "No z" + "z".repeat((int) id));

    List<Map<String, Object>> groups = groups(Desk.OPERATOR);

    assertThat(groups).hasSize(21);
    assertThat(groups.get(0))
        .containsEntry("message", "(other causes)")
        .containsEntry("count", 31L);
    assertThat(groups.get(1)).containsEntry("cause", "Closed on day #").containsEntry("count", 10L);
    eachSelectsItsRecords(groups);
  }

  @Test
  void groupWithNoFieldDoesNotSelectTheErrorsOfFieldsThatShareItsCode() {
    desk.use(Desk.PARTS.replace("key: true", "masked: true"));
    fail(1, id -> "No part");
    desk.quarantine(2);
    desk.run(desk.where("id > 1"), JobRequest.repair(List.of("price=1"), true));
    try (Collector collector = desk.collector(desk.all(), 10)) {
      collector.poll(
          Desk.target(record -> Failure.of(List.of(new RecordError("price", "REFUSED", "no")))));
    }

    List<Map<String, Object>> groups =
        groups(Caller.withRoles("viewer", Map.of("parts", Role.VIEWER)));

    assertThat(groups).extracting(group -> group.get("count")).containsExactly(2L, 1L);
    eachSelectsItsRecords(groups);
  }

  @Test
  void whoeverMayNotSeeMaskedFieldsLearnsNothingOfCauses() {
    desk.use(Desk.PARTS.replace("key: true", "masked: true"));
    fail(2, id -> id == 1 ? "No part alpha" : "No part beta");
    Caller viewer = Caller.withRoles("viewer", Map.of("parts", Role.VIEWER));

    assertThat(groups(viewer)).hasSize(1).asString().doesNotContain("alpha", "beta");
    eachSelectsItsRecords(groups(viewer));
    assertThatThrownBy(
            () ->
                desk.operations
                    .search()
                    .count(viewer, desk.where("hasCause('REFUSED', 'No part beta')")))
        .isInstanceOf(ForbiddenException.class);
  }
}
