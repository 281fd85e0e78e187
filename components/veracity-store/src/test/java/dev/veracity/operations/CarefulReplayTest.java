package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.record.BlockEdit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CarefulReplayTest extends AtClockedDesk {
  private Object job = 0;

  private void release(int count, Object... pace) {
    desk.quarantine(count);
    desk.repair(desk.all(), "price=1");
    job =
        call("reprocess", Stream.concat(Stream.of("all", true), Stream.of(pace)).toArray())
            .get("job");
  }

  private Map<String, Object> report() {
    return call("job", "job", job);
  }

  /** The status, then delivered, failed again, waiting, recalled and not released. */
  private String state() {
    Map<String, Object> report = report();
    Map<?, ?> delivery = (Map<?, ?>) report.get("delivery");
    return report.get("status")
        + Stream.of("delivered", "failed_again", "waiting", "recalled", "not_released")
            .map(name -> " " + delivery.get(name))
            .collect(Collectors.joining());
  }

  private void nextTurn() {
    pass(1);
    desk.operations.releases().advance();
  }

  @Test
  void restFollowsATrialThatSucceedsEvenAfterARestart() {
    release(2500, "trial", 10);
    nextTurn();
    assertThat(state()).isEqualTo("RUNNING 0 0 10 0 2490");

    deliver(record -> record.id() == 3);
    desk.restart();
    nextTurn();

    assertThat(state()).isEqualTo("DONE 9 1 2490 0 0");
  }

  @Test
  void failedTrialHoldsTheRestUntilSomeoneResumes() {
    moveToPostgres();
    release(30, "trial", 10);
    call("pause", "job", job);
    deliver(record -> record.id() <= 2);
    call("resume", "job", job);
    desk.restart();
    nextTurn();

    assertThat(state()).isEqualTo("HELD 8 2 0 0 20");
    assertThat(report().get("notice")).asString().contains("8 of 10", "takes 9");
    call("resume", "job", job);
    assertThat(state()).isEqualTo("DONE 8 2 20 0 0");
  }

  @Test
  void rateHoldsAndNothingPilesUpWhileNobodyCollects() {
    release(2000, "rate", 300);
    desk.operations.releases().advance();
    assertThat(desk.count("pending")).isEqualTo(300);
    for (int i = 0; i < 4; i++) {
      nextTurn();
    }
    assertThat(desk.count("pending")).isEqualTo(600);

    for (int expected : List.of(300, 300, 300, 300, 200)) {
      deliver(record -> false);
      pass(60);
      nextTurn();
      assertThat(desk.count("pending")).isEqualTo(expected);
    }
    assertThat(state()).isEqualTo("DONE 1800 0 200 0 0");
  }

  @Test
  void pausedReleaseStaysPausedThroughARestart() {
    release(9, "rate", 2);
    call("pause", "job", job);
    desk.restart();
    nextTurn();
    assertThat(state()).isEqualTo("PAUSED 0 0 2 0 7");

    call("resume", "job", job);
    assertThat(state()).isEqualTo("RUNNING 0 0 4 0 5");
  }

  @Test
  void turnThatACrashCutOffReleasesNoMoreThanTheTrial() {
    release(9, "trial", 3);
    desk.store.jobs().wake((Long) job, desk.store.leases().take());
    desk.restart();

    assertThat(state()).isEqualTo("RUNNING 0 0 3 0 6");
  }

  @Test
  void cancelRecallsOnlyWhatThisJobStillHasWaiting() {
    release(9, "trial", 4);
    desk.collect(desk.where("id = 1"));
    call("recall", "ids", 2);
    call("reprocess", "ids", List.of(2, 9));

    call("cancel", "job", job);

    assertThat(state()).isEqualTo("CANCELLED 1 0 0 3 0");
    assertThat(desk.values(desk.where("pending"), "id")).containsExactly("2", "9");
  }

  @Test
  void replayThatABrokerAcceptedAndItsRouteFailedHasFailedAgain() {
    release(2);
    deliver(record -> false);
    desk.store
        .blocks()
        .edit(
            List.of(1L),
            block -> {
              BlockEdit echo = new BlockEdit(block, "replay", 0, "route", clock.instant());
              echo.set(0, Desk.failure("NO").replayed(block.status(0)));
              return echo;
            });

    assertThat(state()).isEqualTo("DONE 1 1 0 0 0");
  }

  @Test
  void repairOfACancelledReleaseCanStillBeUndone() {
    desk.quarantine(3);
    job = call("repair", "all", true, "steps", "price=1", "reprocess", true, "trial", 2).get("job");
    call("cancel", "job", job);
    assertThat(desk.values("payload.price")).containsExactly("1", "1", "-3");

    call("undo", "job", job);
    assertThat(desk.values("payload.price")).containsExactly("-1", "-2", "-3");
  }

  @Test
  void jobSaysWhenNoCollectorIsRunning() {
    release(2);
    try (Collector other = desk.collector(desk.batches(), 1);
        Collector picky = desk.collector(desk.where("id < 0"), 1)) {
      other.poll(Desk.target(record -> null));
      assertThat(report().get("notice")).asString().startsWith("No collector is running for 2");
      picky.poll(Desk.target(record -> null));
      assertThat(report()).doesNotContainKey("notice");
    }
    assertThat(report()).containsKey("notice");
  }

  @Test
  void summaryCountsWhatWaitsForAnAgentThatIsRunning() {
    release(2);
    try (Collector picky = desk.collector(desk.where("id < 0"), 1)) {
      picky.poll(Desk.target(record -> null));
      assertThat(call("summary").get("records")).extracting("pending_for_agents").isEqualTo(2L);
    }
    assertThat(call("summary").get("records")).extracting("pending_for_agents").isEqualTo(0L);
  }

  @Test
  void resumingTakesTheRightsThatTheJobTook() {
    desk.use(Desk.PARTS.replace("min: 0", "min: 0, restricted: true"));
    desk.quarantine(3);
    job = call("repair", "all", true, "steps", "price=1", "reprocess", true, "trial", 1).get("job");
    deliver(record -> true);
    nextTurn();
    Caller operator = Caller.withRoles("night", Map.of("parts", Role.OPERATOR));

    assertThatThrownBy(() -> callAs(operator, "resume", "job", job))
        .isInstanceOf(ForbiddenException.class);
    assertThat(state()).isEqualTo("HELD 0 1 0 0 2");
  }

  @Test
  void stagedRowThatARepairDoesNotReleaseIsNotCalledDeleted() {
    call("ingest", "files", desk.file("sku,price\na,-1\n").path().toString(), "stage", true);
    job = call("repair", "all", true, "steps", "price=1", "reprocess", true).get("job");

    assertThat(report()).containsEntry("changed", 1L);
    assertThat(report().get("delivery")).asString().contains("deleted=0");
  }

  @Test
  void wrongPaceIsRefused() {
    assertThatThrownBy(() -> call("reprocess", "all", true, "trial", 0))
        .hasMessageContaining("A trial must be 1 to");
    assertThatThrownBy(() -> call("reprocess", "all", true, "minSuccess", 50))
        .hasMessageContaining("goes with a trial");
    assertThatThrownBy(() -> call("repair", "all", true, "steps", "price=1", "rate", 5))
        .hasMessageContaining("Add reprocess");
  }
}
