package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.State;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StagingTest extends AtMigration {
  @Test
  void loadComparesByKeyAndKeepsApprovalsAndRepairs() {
    countries("SE,Sweden");
    approve(of("country"));
    customers(false, "1,Ada,SE", "2,Bo,SE", "3,Cy,Sweden", "4,Di,SE");
    desk.repair(of("customer", "payload.id = 3"), "country='SE'");
    approve(of("customer", "payload.id != 3"));

    Map<String, Object> result =
        load(
            "customer",
            true,
            "Country;ID;name\nSE;1;Ada\nSE;002;Bob\n",
            "id,name,country\n3,Cy,Sweden\n5,Ed,XX\n");

    assertThat(result)
        .containsAllEntriesOf(
            Map.of(
                "staged",
                4L,
                "new",
                1L,
                "modified",
                1L,
                "existing",
                2L,
                "deleted",
                1L,
                "errors",
                1L));
    assertThat(customerStatuses())
        .containsExactly(
            "APPROVED READY",
            "MODIFIED VALIDATED",
            "EXISTING VALIDATED",
            "DELETED VALIDATED",
            "NEW ERROR");
    assertThat(desk.values(of("customer"), "concatenate(payload.name, payload.country)"))
        .containsExactly("AdaSE", "BobSE", "CySE", "DiSE", "EdXX");
  }

  @Test
  void partialLoadDeletesNothingAndADeletedRowCanComeBack() {
    approveTwoCustomers();
    customers(false, "1,Ada,SE");
    assertThat(customerStatuses()).containsOnly("APPROVED READY");

    customers(true, "1,Ada,SE");
    assertThat(approve(of("customer", "payload.id = 2"))).containsExactly(0, 1, 0);
    assertThat(customers(true, "1,Ada,SE", "2,Bo,NO")).containsEntry("new", 1L);
    assertThat(customerStatuses()).containsExactly("APPROVED READY", "NEW VALIDATED");
  }

  @Test
  void repeatedKeyIsAnErrorUntilOneOfTheRowsGoesAndLoadingAgainAddsNothing() {
    countries("SE,Sweden", "SE,Sverige", "SE,Suede");
    assertThat(countries("SE,Sweden", "SE,Sverige", "SE,Suede"))
        .containsEntry("existing", 3L)
        .containsEntry("errors", 2L);
    assertThat(desk.values(of("country", "hasError('DUPLICATE_UDR', 'code')"), "payload.name"))
        .containsExactly("Sverige", "Suede");

    desk.repair(of("country", "payload.name = 'Suede'"), "code='FR'");
    desk.run(of("country", "payload.name = 'Sweden'"), JobRequest.delete());
    validate(of("country"));
    assertThat(approve(of("country"))).containsExactly(2, 0, 0);

    desk.repair(of("country", "payload.code = 'SE'"), "code='FR'");
    assertThat(desk.values(of("country"), "data_status")).containsExactly("ERROR", "READY");
  }

  @Test
  void unreadableFileCancelsTheWholeLoadAndCannotBeReleased() {
    approveTwoCustomers();

    Map<String, Object> result =
        load("customer", true, "id,name,country\n1,Eve,SE\n", "id,name,country\n2,\"Bo,NO\n");

    assertThat(result).containsEntry("staged", 0L).containsEntry("cancelled", 1);
    assertThat(customerStatuses()).containsOnly("APPROVED READY");
    assertThat(Desk.outcome(desk.release(desk.batches()))).containsExactly(0, 1, 0);
  }

  @Test
  void fullLoadWithNoRowsDeletesNothing() {
    approveTwoCustomers();

    assertThatThrownBy(() -> customers(true)).hasMessageContaining("would delete every customer");
    assertThat(customerStatuses()).containsOnly("APPROVED READY");
  }

  @Test
  void collectorsLeaveStagedRowsAlone() {
    approveTwoCustomers();
    List<Long> delivered = new ArrayList<>();

    assertThat(Desk.outcome(desk.release(desk.all()))).containsExactly(0, 4, 0);
    desk.run(of("customer"), JobRequest.repair(List.of("name='X'"), true));
    Desk.drain(
        desk.collector(desk.all(), 10, State.NEW, State.UPDATED),
        Desk.target(record -> delivered.add(record.id()) ? null : Desk.failure("FULL")));

    assertThat(delivered).isEmpty();
    assertThat(desk.count("pending")).isZero();
    assertThat(desk.store.blocks().tally("crm").counts()).isEmpty();
  }

  @Test
  void approvalIsOfTheOutput() {
    desk.use(withCustomerTransform("name", "upperCase(payload.name)"));
    approveTwoCustomers();

    desk.repair(of("customer", "payload.id = 1"), "name='ada'");
    JobReport repair = desk.repair(of("customer", "payload.id = 2"), "name='Bob'");
    assertThat(customerStatuses()).containsExactly("APPROVED READY", "NEW VALIDATED");
    desk.undo(repair);
    assertThat(customerStatuses()).containsOnly("APPROVED READY");

    desk.use(withCustomerTransform("name", "if(payload.id = 1, 'ADA', 'other')"));
    assertThat(desk.values(of("customer"), "output.name")).containsExactly("ADA", "BO");
    validate(of("customer"));
    assertThat(customerStatuses()).containsExactly("APPROVED READY", "NEW VALIDATED");
    assertThat(desk.values(of("customer"), "output.name")).containsExactly("ADA", "other");
  }

  @Test
  void repairCannotBeUndoneBeneathAnApproval() {
    countries("se,Sweden");
    JobReport repair = desk.repair(of("country"), "code='SE'");
    approve(of("country"));

    assertThat(Desk.outcome(desk.undo(repair))).containsExactly(0, 1, 0);
  }

  @Test
  void undoGivesNoApprovalBackToARowThatFailsNow() {
    approveTwoCustomers();
    JobReport moved = desk.repair(of("customer", "payload.id = 2"), "country='SE'");
    desk.run(of("country", "payload.code = 'NO'"), JobRequest.unapprove());
    JobReport rekeyed = desk.repair(of("customer", "payload.id = 1"), "id=7");
    customers(false, "3,Cy,SE");
    desk.repair(of("customer", "payload.id = 3"), "id=1");
    approve(of("customer", "payload.id = 1"));

    desk.undo(moved);
    desk.undo(rekeyed);

    assertThat(customerStatuses()).containsExactly("NEW ERROR", "NEW ERROR", "APPROVED READY");
  }

  @Test
  void rowThatWasMarkedForDeletionComesBackUnapproved() {
    approveTwoCustomers();
    desk.run(of("customer"), JobRequest.markDelete());
    desk.run(of("customer"), JobRequest.setState(State.NEW));

    assertThat(customerStatuses()).containsOnly("NEW VALIDATED");
  }

  @Test
  void fullLoadDeletesNothingWhileOneOfItsRowsIsMalformed() {
    approveTwoCustomers();
    for (int time = 0; time < 2; time++) {
      assertThat(customers(true, "1,Ada,SE", "2,Bo, Jr,NO"))
          .containsEntry("deleted", 0L)
          .containsEntry("spared", 1L);
    }
    assertThat(customerStatuses())
        .containsExactly("APPROVED READY", "APPROVED READY", "EXISTING ERROR");

    assertThat(customers(true, "2,Bo,NO")).containsEntry("deleted", 2L);
  }

  @Test
  void onlyAnApproverApproves() {
    countries("SE,Sweden");
    Caller operator = Caller.withRoles("olle", Map.of("crm", Role.OPERATOR));

    for (JobRequest request : List.of(JobRequest.approve(), JobRequest.unapprove())) {
      assertThatThrownBy(
              () -> desk.operations.jobs().run(operator, desk.all(), request, Progress.NONE))
          .isInstanceOf(ForbiddenException.class);
    }
  }

  @Test
  void twelveKeysAndFourHundredColumnsGetAMessageEach() {
    List<String> names =
        IntStream.range(0, 412).mapToObj(n -> "c" + n).collect(Collectors.toList());
    desk.use(
        "name: wide\ntypes:\n  row:\n    fields:\n"
            + names.stream()
                .map(
                    name ->
                        "      - {name: "
                            + name
                            + ", type: integer, key: "
                            + (names.indexOf(name) < 12)
                            + "}\n")
                .collect(Collectors.joining()));
    String header = String.join(",", names) + "\n";

    load("row", false, header + "1,".repeat(411) + "1\n" + "x,".repeat(411) + "x\n");
    Map<String, Object> again =
        load(
            "row",
            false,
            header + "1,".repeat(411) + "2\n" + "1,".repeat(11) + "2,".repeat(400) + "2\n");

    assertThat(again).containsEntry("modified", 1L).containsEntry("new", 1L);
    assertThat(desk.values(desk.where("data_status = 'ERROR'"), "errors[411].message"))
        .singleElement()
        .asString()
        .startsWith("c411 must");
  }
}
