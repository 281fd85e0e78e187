package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest extends AtDesk {
  private static final String SECRET = "4111-secret";
  private static final Caller CLERK = Caller.withRoles("clerk", Map.of("parts", Role.APPROVER));

  @BeforeEach
  void maskTheCard() {
    desk.use(
        Desk.PARTS.replace("mims:", "mims:\n  Card: payload.card")
            + "      - {name: card, masked: true}\n"
            + "      - {name: 'buyers[*].phone', masked: true, allowEmpty: true}\n"
            + "      - {name: account, restricted: true, allowEmpty: true}\n"
            + "    transform:\n      - {set: copy, to: payload.card}\n");
    desk.ingest("sku,price,card\na,-1," + SECRET + "\nb," + SECRET + "\n");
  }

  @Test
  void nothingThatTheClerkCanReadHoldsTheValue() {
    Operations operations = desk.operations;
    desk.ingest("sku,price,card\n\"" + SECRET);
    Intake intake =
        new Intake(desk.profile, new Source("parts", InputType.UDR, null, "orders", "", true));
    Message json =
        new Message(
            EncodedBody.ofText("{\"buyers\":[{\"Phone\":\"" + SECRET + "\",\"city\":\"Lund\"}]}"),
            Map.of());
    Failure thrown =
        Failure.of(List.of(new RecordError(null, "IllegalStateException", "bad card " + SECRET)));
    long thrownId =
        operations
            .capture()
            .keep(intake, new Reject(json, thrown, 0, 0, Map.of("trace", SECRET)), null);
    desk.repair(desk.where("payload.card = '" + SECRET + "'"), "card='" + SECRET + "2'");
    JobReport failed = desk.repair(desk.all(), "price=payload.card + 1");
    operations
        .filters()
        .save(OPERATOR, "one card", desk.where("payload.card = '" + SECRET + "'"), View.ALL, false);
    operations
        .rules()
        .save(
            OPERATOR,
            desk.profile,
            "card",
            List.of(new RepairStep(null, "card='" + SECRET + "'")),
            false);

    Function<Caller, String> seenBy =
        caller -> {
          List<Object> seen = new ArrayList<>();
          operations.search().find(caller, desk.all(), View.ALL, seen::add);
          operations.search().find(caller, desk.batches(), View.ALL, seen::add);
          operations
              .search()
              .find(
                  caller,
                  desk.all(),
                  new View(operations.search().fieldsOf(caller, desk.all(), 99), List.of(), 99),
                  seen::add);
          LongStream.rangeClosed(1, thrownId)
              .forEach(id -> seen.add(operations.search().show(caller, id)));
          seen.add(operations.summary().overview(caller, desk.all()));
          seen.add(
              operations.pager().page(caller, desk.all(), new View(List.of(), List.of(), 99), 0));
          seen.add(
              operations
                  .jobs()
                  .preview(
                      caller,
                      desk.all(),
                      JobRequest.repair(List.of("price=5"), false),
                      9,
                      Progress.NONE)
                  .toMap());
          seen.add(operations.jobs().report(caller, failed.job().id()).describe());
          operations.jobs().remarks(caller, failed.job().id(), seen::add);
          operations.jobs().list(caller, null, 99).forEach(job -> seen.add(job.describe()));
          seen.add(operations.log().list(caller, null, 99));
          seen.add(operations.filters().list(caller, desk.profile));
          seen.add(operations.rules().list(caller, desk.profile));
          return Json.write(seen);
        };

    assertThat(seenBy.apply(CLERK))
        .doesNotContain(SECRET)
        .contains("Lund", "price must be at least 0", Mask.HIDDEN);
    assertThat(seenBy.apply(CLERK.unmaskedIn(Set.of("parts"))))
        .contains(SECRET)
        .doesNotContain(Mask.HIDDEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.card",
        "@{payload.CARD}",
        "errorUDR.card",
        "payload",
        "body",
        "output.copy",
        "mim.Card",
        "metaData",
        "payload.buyers",
        "payload.buyers[0]",
        "payload.buyers[*].phone",
        "errors",
        "errors[0].message",
        "message"
      })
  void clerkCannotNameItAnywhere(String name) {
    Operations operations = desk.operations;
    String test = name + " is null";
    List<Runnable> attempts =
        List.of(
            () -> operations.search().count(CLERK, desk.where(test)),
            () ->
                operations
                    .search()
                    .find(CLERK, desk.all(), new View(List.of(name), List.of(), 1), found -> {}),
            () ->
                operations
                    .search()
                    .find(
                        CLERK,
                        desk.all(),
                        new View(List.of(), List.of("-" + name), 1),
                        found -> {}),
            () ->
                operations
                    .summary()
                    .groups(CLERK, desk.all(), List.of(operations.expression(name)), null),
            () ->
                operations
                    .jobs()
                    .run(CLERK, desk.where(test), JobRequest.markDelete(), Progress.NONE),
            () ->
                operations
                    .jobs()
                    .run(
                        CLERK,
                        desk.all(),
                        JobRequest.repair(List.of("sku=" + name), false),
                        Progress.NONE),
            () ->
                operations
                    .jobs()
                    .run(
                        CLERK,
                        desk.all(),
                        JobRequest.repairBy(List.of(new RepairStep(test, "sku=1")), false),
                        Progress.NONE));

    attempts.forEach(
        attempt -> assertThatThrownBy(attempt::run).isInstanceOf(ForbiddenException.class));
  }

  @Test
  void clerkCanStillWorkWithTheOtherFields() {
    Selection selection =
        desk.where(
            "hasError('RANGE') and payload.buyers[*].city is null or errors[*].field = 'price'");

    JobReport report =
        desk.operations
            .jobs()
            .run(CLERK, selection, JobRequest.repair(List.of("price=1"), true), Progress.NONE);

    assertThat(report.job().counts().valid()).isEqualTo(1);
    assertThat(desk.collect(desk.all()).get(1)).contains(SECRET);
  }

  @Test
  void onlyAnAdminChangesARestrictedFieldOrUndoesThat() {
    Caller unmasked = CLERK.unmaskedIn(Set.of("parts"));
    Jobs jobs = desk.operations.jobs();
    for (String step : List.of("account=1", "body='a,1,2'")) {
      assertThatThrownBy(
              () ->
                  jobs.run(
                      unmasked, desk.all(), JobRequest.repair(List.of(step), false), Progress.NONE))
          .isInstanceOf(ForbiddenException.class);
    }

    JobReport undone = desk.undo(desk.repair(desk.all(), "account=1"));

    assertThatThrownBy(() -> jobs.undo(unmasked, undone.job().id(), Progress.NONE))
        .isInstanceOf(ForbiddenException.class);
  }

  @Test
  void mimThatOnlyAnOlderVersionHadStaysHidden() {
    desk.release(desk.where("mim.Card = '" + SECRET + "'"));
    desk.use(Desk.PARTS + "      - {name: card, masked: true}\n");

    assertThat(Json.write(desk.operations.search().show(CLERK, 1)))
        .doesNotContain(SECRET)
        .contains("file-1.csv");
    assertThatThrownBy(
            () -> desk.operations.search().count(CLERK, desk.where("mim.Card like '4%'")))
        .isInstanceOf(ForbiddenException.class);
  }

  @Test
  void savedFilterIsHiddenExactlyWhenItNamesWhatIsMasked() {
    View quoting = new View(List.of("payload.card = '" + SECRET + "'"), List.of(), 1);
    desk.operations.filters().save(OPERATOR, "quoting", desk.all(), quoting, false);
    desk.operations
        .filters()
        .save(
            CLERK,
            "own",
            desk.where("errors[*].field = 'price' or payload.discard = 1"),
            View.ALL,
            false);

    assertThat(desk.operations.filters().list(CLERK, desk.profile))
        .extracting("name")
        .containsExactly("own");
  }
}
