package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.outcome;
import static dev.veracity.operations.Desk.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.Draft;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class JobsTest extends AtDesk {

  @Test
  void repairChecksAgainAndKeepsTheFirstErrorCode() {
    desk.ingest("sku,price\na,-1\n,-2\n");

    JobReport report = desk.repair(desk.all(), "price=abs(payload.price)");

    assertThat(report.job().counts()).isEqualTo(new JobCounts(2, 0, 0, 1));
    assertThat(desk.values("state")).containsExactly("UPDATED", "UPDATED");
    assertThat(desk.values("error_code")).containsExactly("RANGE", "EMPTY");
    assertThat(desk.values("errors[*].code")).containsExactly("[]", "[EMPTY]");
  }

  @Test
  void recordOnWhichOneAssignmentFailsIsLeftWhole() {
    desk.ingest("sku,price\na,-1\nb,free\n");

    JobReport report = desk.repair(desk.all(), "sku='x'", "price=abs(payload.price)");

    assertThat(outcome(report)).containsExactly(1, 0, 1);
    assertThat(desk.values("body")).containsExactly("x,1", "b,free");
    assertThat(report.reasons()).hasSize(1);
    assertThat(report.reasons().get(0))
        .containsEntry("ids", List.of(2L))
        .containsEntry("outcome", "failed");
    assertThat((String) report.reasons().get(0).get("reason")).contains("free", "not a number");
  }

  @Test
  void previewCountsLikeTheJobAndChangesNothing() {
    desk.quarantine(2500);
    JobRequest request = JobRequest.repair(List.of("price=payload.price + 1200"), false);

    JobReport preview =
        desk.operations.jobs().preview(OPERATOR, desk.all(), request, 3, Progress.NONE);

    assertThat(desk.count("state = 'NEW'")).isEqualTo(2500);
    assertThat(desk.operations.jobs().list(OPERATOR, null, 10)).isEmpty();
    assertThat(preview.samples()).hasSize(3);
    assertThat(preview.samples().get(0).toMap().get("changes"))
        .isEqualTo(List.of(Map.of("field", "price", "before", "-1", "after", "1199")));
    assertThat(preview.job().counts())
        .isEqualTo(new JobCounts(2500, 0, 0, 1200))
        .isEqualTo(desk.run(desk.all(), request).job().counts());
  }

  @Test
  void jobsAreUndoneNewestFirstBackToTheCapture() {
    desk.quarantine(3);
    JobReport first = desk.repair(desk.all(), "price=1");
    JobReport second = desk.repair(desk.where("id < 3"), "price=2", "note='added'");

    assertThat(outcome(desk.undo(second))).containsExactly(2, 0, 0);
    assertThat(outcome(desk.undo(first))).containsExactly(3, 0, 0);

    assertThat(desk.values("body")).containsExactly("p1,-1", "p2,-2", "p3,-3");
    assertThat(desk.count("state = 'NEW' and hasError('RANGE', 'price')")).isEqualTo(3);
    assertThat(outcome(desk.undo(first))).containsExactly(0, 3, 0);
  }

  @Test
  void undoLeavesWhatHasChangedOrBeenDeliveredAndSaysSo() {
    desk.quarantine(3);
    JobReport job = desk.repair(desk.all(), "price=1");
    desk.repair(desk.where("id = 1"), "price=2");
    desk.release(desk.where("id = 2"));
    desk.collect(desk.all());

    JobReport undo = desk.undo(job);

    assertThat(desk.values("payload.price")).containsExactly("2", "1", "-3");
    assertThat(undo.reasons())
        .extracting("reason", "ids")
        .containsExactly(
            tuple("it has changed since", List.of(1L)),
            tuple("it has been delivered since", List.of(2L)));
  }

  @Test
  void everyActionButRecallSkipsAReleasedRecord() {
    desk.quarantine(1);
    desk.release(desk.all());

    for (JobRequest request :
        List.of(
            JobRequest.repair(List.of("price=1"), false),
            JobRequest.release(false),
            JobRequest.markDelete(),
            JobRequest.delete(),
            JobRequest.setState(State.REPROCESSED))) {
      assertThat(outcome(desk.run(desk.all(), request))).containsExactly(0, 1, 0);
    }
    assertThat(outcome(desk.run(desk.all(), JobRequest.recall()))).containsExactly(1, 0, 0);
    assertThat(desk.count("pending")).isZero();
  }

  @Test
  void claimedRecordCannotBeRecalled() {
    desk.quarantine(2);
    desk.run(desk.all(), JobRequest.repair(List.of("price=1"), true));
    List<Integer> recalled = new ArrayList<>();

    desk.collector(desk.all(), 1)
        .poll(
            target(
                record -> {
                  recalled.addAll(outcome(desk.run(desk.all(), JobRequest.recall())));
                  return null;
                }));

    assertThat(recalled).containsExactly(1, 1, 0);
    assertThat(desk.values("state")).containsExactly("REPROCESSED", "UPDATED");
  }

  @Test
  void draftTouchesNothingThatArrivedOrChangedAfterItsCount() {
    desk.quarantine(3);
    try (Draft draft =
        desk.operations.jobs().prepare(OPERATOR, desk.all(), JobRequest.delete(), Progress.NONE)) {
      desk.ingest("sku,price\nlate,-1\n");
      desk.repair(desk.where("id = 2"), "price=2");
      desk.run(desk.where("id = 3"), JobRequest.delete());

      assertThat(draft.matched()).isEqualTo(3);
      assertThat(outcome(draft.confirm(Progress.NONE))).containsExactly(1, 2, 0);
    }
    assertThat(desk.values("payload.sku")).containsExactly("p2", "late");
  }

  @Test
  void cancelledJobKeepsWhatItDidAndCountsTheRestAsSkipped() {
    desk.quarantine(40_000);
    Jobs jobs = desk.operations.jobs();
    JobReport report;
    try (Draft draft = jobs.prepare(OPERATOR, desk.all(), JobRequest.markDelete(), Progress.NONE)) {
      report =
          draft.confirm(
              (step, done, total) -> {
                if (done > 10_000) {
                  jobs.cancel(OPERATOR, draft.jobId());
                }
              });
    }

    long changed = report.job().counts().changed();
    assertThat(report.job().phase()).isEqualTo(Job.Phase.CANCELLED);
    assertThat(report.job().counts().total()).isEqualTo(40_000);
    assertThat(changed).isBetween(1L, 20_000L).isEqualTo(desk.count("state = 'PRE_DELETE'"));
    assertThat(desk.undo(report).job().counts().changed()).isEqualTo(changed);
  }

  @Test
  void jobThatAnOutageStoppedIsFinishedOnceByTheNextProcess() {
    desk.quarantine(30_000);
    JobRequest request = JobRequest.repair(List.of("price=payload.price * -1"), false);
    Progress outage =
        (step, done, total) -> {
          if (total > 0 && done > 10_000) {
            desk.store.close();
          }
        };
    assertThatThrownBy(() -> desk.operations.jobs().run(OPERATOR, desk.all(), request, outage))
        .isInstanceOf(StoreException.class);

    desk.restart();

    assertThat(desk.count("payload.price = id")).isEqualTo(30_000);
    assertThat(outcome(desk.operations.jobs().report(OPERATOR, 1))).containsExactly(30_000, 0, 0);
  }

  @Test
  void deleteApprovedTakesAnApproverByEveryPath() {
    desk.quarantine(1);
    Caller clerk = Caller.withRoles("clerk", Map.of("parts", Role.OPERATOR));
    Jobs jobs = desk.operations.jobs();
    for (JobRequest request :
        List.of(
            JobRequest.approveDelete(),
            JobRequest.setState(State.DELETE_APPROVED),
            JobRequest.delete())) {
      assertThatThrownBy(() -> jobs.run(clerk, desk.all(), request, Progress.NONE))
          .isInstanceOf(ForbiddenException.class);
    }

    desk.run(desk.all(), JobRequest.setState(State.DELETE_APPROVED));
    JobReport reopened = jobs.run(clerk, desk.all(), JobRequest.setState(State.NEW), Progress.NONE);

    assertThat(outcome(jobs.undo(clerk, reopened.job().id(), Progress.NONE)))
        .containsExactly(0, 1, 0);
    assertThat(desk.values("state")).containsExactly("NEW");
  }

  @Test
  void jobOutlastsAFullDiskThatTakesOnlySmallWrites() {
    desk.quarantine(3);
    AtomicBoolean full = new AtomicBoolean(true);
    Operations node =
        desk.interruptedAt(
            "save",
            () -> {
              if (full.get()) {
                throw new StoreException("The disk is full.");
              }
            });
    JobRequest repair = JobRequest.repair(List.of("price=payload.price + 10"), false);

    assertThatThrownBy(() -> node.jobs().run(Desk.OPERATOR, desk.all(), repair, Progress.NONE))
        .isInstanceOf(StoreException.class);
    for (int retry = 0; retry < 20; retry++) {
      assertThatThrownBy(node::recover).isInstanceOf(StoreException.class);
    }
    full.set(false);
    node.recover();

    assertThat(desk.values("payload.price")).containsExactly("9", "8", "7");
  }

  @Test
  void deleteHasNoUndo() {
    desk.quarantine(1);
    JobReport deletion = desk.run(desk.all(), JobRequest.delete());

    assertThatThrownBy(() -> desk.undo(deletion))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("no undo");
  }

  @Test
  void logSaysWhoDidWhatToWhichSelection() {
    desk.quarantine(2);
    desk.release(desk.where("id = 1"));

    assertThat(desk.operations.log().list(OPERATOR, "parts", 10))
        .extracting("user", "operation", "subject")
        .containsExactly(
            tuple("operator", "reprocess", "records where id = 1"),
            tuple("operator", "ingest", "file-1.csv"));
    assertThat(desk.operations.log().list(Caller.withRoles("stranger", Map.of()), null, 10))
        .isEmpty();
  }

  @Test
  void repairThatChangesNoValueStillBringsTheErrorsUpToDate() {
    desk.quarantine(2);
    Intake route =
        new Intake(desk.profile, new Source("parts", InputType.UDR, "part", "orders", "", false));
    Message sound = new Message(new ValueBody(Map.of("sku", "s", "price", 1)), Map.of());
    desk.operations
        .capture()
        .keep(route, new Reject(sound, Desk.failure("NO_TARIFF"), 0, 0, Map.of()), null);
    desk.use(Desk.PARTS.replace("min: 0", "min: -1"));

    desk.repair(desk.all(), "sku=trim(payload.sku)");

    assertThat(desk.values("errors[*].code")).containsExactly("[]", "[RANGE]", "[NO_TARIFF]");
    assertThat(outcome(desk.repair(desk.all(), "sku=trim(payload.sku)"))).containsExactly(0, 3, 0);
  }

  @Test
  void repairThatMakesRecordsFarLargerIsWrittenInPiecesAndSurvivesAnOutage() {
    desk.quarantine(1200);
    int size = 30_000;
    String grow =
        "sku=concatenate(payload.sku, replace('"
            + "x".repeat(size / 100)
            + "', 'x', '"
            + "y".repeat(100)
            + "'))";
    Progress outage =
        (step, done, total) -> {
          if (total > 0 && done > 700) {
            desk.store.close();
          }
        };
    assertThatThrownBy(
            () ->
                desk.operations
                    .jobs()
                    .run(OPERATOR, desk.all(), JobRequest.repair(List.of(grow), false), outage))
        .isInstanceOf(StoreException.class);

    desk.restart();

    JobReport job = desk.operations.jobs().report(OPERATOR, 1);
    assertThat(outcome(job)).containsExactly(1200, 0, 0);
    assertThat(desk.store.blocks().changes(1))
        .allMatch(
            write ->
                Arrays.stream(write.after()).filter(Objects::nonNull).count() * size < 13 << 20);
    assertThat(desk.count("length(payload.sku) - length(text(id)) = " + (size + 1)))
        .isEqualTo(1200);
    assertThat(outcome(desk.undo(job))).containsExactly(1200, 0, 0);
    assertThat(desk.count("payload.sku = concatenate('p', id)")).isEqualTo(1200);
  }

  @Test
  void busyProfileDoesNotCrowdAnotherOutOfTheLists() {
    desk.quarantine(1);
    desk.release(desk.all());
    desk.use(Desk.PARTS.replace("name: parts", "name: others"));
    desk.release(desk.all());
    desk.release(desk.all());
    Caller clerk = Caller.withRoles("clerk", Map.of("parts", Role.VIEWER));

    assertThat(desk.operations.jobs().list(clerk, null, 2)).hasSize(1);
    assertThat(desk.operations.log().list(clerk, null, 2))
        .extracting("operation")
        .containsExactly("reprocess", "ingest");
  }

  @Test
  void draftCannotBeConfirmedAfterTheRoleIsTakenAway() {
    desk.quarantine(1);
    Caller admin = Caller.withRoles("kim", Map.of("parts", Role.ADMIN));
    Draft draft =
        desk.operations.jobs().prepare(admin, desk.all(), JobRequest.delete(), Progress.NONE);
    desk.operations.background().hold(admin, draft);
    Caller demoted = Caller.withRoles("kim", Map.of("parts", Role.OPERATOR));

    assertThatThrownBy(() -> desk.operations.background().take(demoted, draft.jobId()))
        .isInstanceOf(ForbiddenException.class);
  }
}
