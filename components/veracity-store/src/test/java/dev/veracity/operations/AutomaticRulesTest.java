package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.automation.RuleRunner;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutomaticRulesTest extends AtClockedDesk {
  private void automate(String name, String step, Object... more) {
    call("save-rule", "name", name, "steps", step);
    call(
        "save-automation",
        Stream.concat(Stream.of("name", name, "all", true), Stream.of(more)).toArray());
  }

  private boolean round() {
    return desk.operations.ruleRunner().round();
  }

  @Test
  void ruleRepairsAndReleasesWhatArrivesAndLeavesNoEmptyJob() {
    desk.ingest("sku,price\nold,-7\n");
    pass(1);
    automate("sign", "price=abs(payload.price)");
    assertThat(round()).isFalse();

    desk.ingest("sku,price\na,-1\nb,free\n");
    round();
    assertThat(round()).isFalse();
    desk.restart();
    assertThat(round()).isFalse();

    assertThat(desk.values("payload.price")).containsExactly("-7", "1", "free");
    assertThat(desk.values("pending")).containsExactly("false", "true", "false");
    assertThat(list("jobs")).hasSize(1);
    assertThat(list("jobs").get(0)).containsEntry("rule", "sign").containsEntry("user", "operator");
  }

  @Test
  void retryWaitsLongerEachTimeAndGivesUp() {
    call(
        "save-automation",
        "name",
        "again",
        "all",
        true,
        "retry",
        true,
        "attempts",
        3,
        "delay",
        "10s");
    desk.quarantine(1);

    for (int delay : List.of(10, 20, 40)) {
      pass(delay - 1);
      assertThat(round()).isFalse();
      pass(1);
      round();
      assertThat(desk.count("pending")).isEqualTo(1);
      deliver(record -> true);
    }
    pass(1_000_000);

    assertThat(round()).isFalse();
    assertThat(desk.values("attempts")).containsExactly("3");
  }

  @Test
  void twoRulesThatUndoEachOtherRepairOnceEachAndEnd() {
    automate("down", "price=payload.price - 10", "attempts", 2);
    automate("up", "price=payload.price + 10", "attempts", 2);
    desk.quarantine(1);

    for (int i = 0; i < 10; i++) {
      round();
      deliver(record -> true);
      pass(3600);
    }

    assertThat(desk.values("payload.price")).containsExactly("-1");
    assertThat(list("jobs")).hasSize(4);
  }

  @Test
  void whatAPersonUndidIsLeftAlone() {
    automate("sign", "price=abs(payload.price)", "attempts", 5);
    desk.quarantine(1);
    round();
    call("undo", "job", list("jobs").get(0).get("job"));
    pass(3600);

    assertThat(round()).isFalse();
    assertThat(desk.count("payload.price = -1 and not pending")).isEqualTo(1);
  }

  @Test
  void ruleStopsForGoodWhenItsOwnerLosesTheRole() {
    call("save-user", "name", "night", "roles", "parts=operator");
    call("save-rule", "name", "sign", "steps", "price=1");
    callAs(
        desk.operations.users().find("night").orElseThrow().caller(),
        "save-automation",
        "name",
        "sign",
        "all",
        true);
    desk.quarantine(1);
    round();
    assertThat(list("log").get(0))
        .containsEntry("user", "night")
        .containsEntry("operation", "repair-reprocess");

    call("save-user", "name", "night", "roles", "parts=viewer", "replace", true);
    desk.ingest("sku,price\nb,-2\n");
    round();
    assertThat(list("log").get(0)).containsEntry("operation", "stop-automation");
    call("save-user", "name", "night", "roles", "parts=operator", "replace", true);
    desk.restart();
    round();

    assertThat(desk.count("pending")).isEqualTo(1);
    assertThat(list("automations").get(0).get("stopped")).asString().contains("no longer has");
  }

  @Test
  void nobodyElsesStepsRunUnderTheOwnersName() {
    automate("sign", "price=1");
    call("save-rule", "name", "sign", "steps", "price=2", "replace", true);
    desk.quarantine(1);

    assertThat(round()).isFalse();
    assertThat(list("automations").get(0)).containsEntry("stopped", "The saved rule has changed.");
  }

  @Test
  void ruleThatIsSwitchedOffWhileItLooksChangesNothing() {
    automate("sign", "price=1");
    desk.quarantine(1);

    desk.interruptedAt("addParts", () -> call("delete-automation", "name", "sign"))
        .ruleRunner()
        .round();

    assertThat(list("automations")).isEmpty();
    assertThat(desk.values("payload.price")).containsExactly("-1");
  }

  @Test
  void ruleSeesATagThatMakesARecordMatch() {
    call(
        "save-automation",
        "name",
        "asked",
        "where",
        "tags contains 'again'",
        "retry",
        true,
        "delay",
        "0s");
    desk.quarantine(2);
    assertThat(round()).isFalse();

    call("tag", "ids", 2, "tags", "again");
    round();

    assertThat(desk.values("pending")).containsExactly("false", "true");
  }

  @Test
  void stagedRowsAreLeftAlone() {
    automate("sign", "price=1");
    call("ingest", "files", desk.file("sku,price\na,-1\n").path().toString(), "stage", true);

    assertThat(round()).isFalse();
    assertThat(desk.values("payload.price")).containsExactly("-1");
  }

  @Test
  void roundReadsNoRecordWhileNothingArrives() {
    automate("sign", "price=abs(payload.price)");
    desk.ingest("sku,price\nb,free\n");
    AtomicLong reads = new AtomicLong();
    RuleRunner runner = desk.interruptedAt("find", reads::incrementAndGet).ruleRunner();
    runner.round();
    assertThat(reads.getAndSet(0)).isPositive();

    pass(3600);
    runner.round();
    assertThat(reads).hasValue(0);
  }

  @Test
  void twoNodesMakeOneJob() {
    moveToPostgres();
    desk.quarantine(3000);
    pass(1);
    automate("double", "price=payload.price * -2", "backlog", true);
    try (Desk other = new Desk(settings, folder, clock)) {
      CompletableFuture<Boolean> there =
          CompletableFuture.supplyAsync(other.operations.ruleRunner()::round);
      round();
      there.join();
      round();
    }

    assertThat(desk.count("pending and payload.price = id * 2")).isEqualTo(3000);
    assertThat(list("jobs")).hasSize(1);
  }

  @Test
  void wrongRuleIsRefused() {
    assertThatThrownBy(() -> call("save-automation", "name", "none", "all", true))
        .hasMessageContaining("no rule named 'none'");
    assertThatThrownBy(() -> automate("a", "price=1", "attempts", 21))
        .hasMessageContaining("1 to 20");
    assertThatThrownBy(() -> automate("b", "price=1", "delay", "soon"))
        .hasMessageContaining("'soon'");
  }
}
