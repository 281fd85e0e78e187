package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest extends CommandTest {
  @BeforeEach
  void fillStore() {
    ingest();
  }

  @Test
  void previewShowsBeforeAndAfterAndChangesNothing() {
    Run preview =
        run("repair", "parts", "--id", "2", "--set", "price=abs(payload.price)", "--preview")
            .exits(0);

    assertThat(preview.lines()).contains("changed 1", "now valid 1", "2 price -2 2 none");
    assertThat(column("state")).containsOnly("NEW");
    assertThat(json("jobs")).isEmpty();
  }

  @Test
  void repairThatFailsOnARecordGivesTheReasonAndTheId() {
    String reason = "failed 1 payload.price is \"free\", which is not a number 3";

    assertThat(
            run("repair", "parts", "--all", "--set", "price=abs(payload.price)").exits(1).lines())
        .contains("changed 2", reason);
    assertThat(run("jobs", "1").lines()).contains("arguments price=abs(payload.price)", reason);
    assertThat(run("jobs").lines().get(2)).startsWith("1 repair parts DONE 2 0 1 ");
  }

  @Test
  void manyReasonsAreCutShortUntilTheJobIsShown() throws IOException {
    String rows =
        IntStream.range(0, 20).mapToObj(i -> "s,x" + i + ",\n").collect(Collectors.joining());
    run(
            "ingest",
            "parts",
            write("more.csv", "sku,price,note\n" + rows),
            "--out",
            path("more.out.csv"))
        .exits(0);

    Run repair = run("repair", "parts", "--all", "--set", "price=abs(payload.price)");

    assertThat(repair.lines()).endsWith("… and 13 more, for other reasons.");
    assertThat(repair.err).contains("veracity jobs 1");
    assertThat(run("jobs", "1").lines())
        .filteredOn(line -> line.contains("not a number"))
        .hasSize(21);
  }

  @Test
  void undoTakesBackTheJobThatTheHintNames() {
    assertThat(run("repair", "parts", "--all", "--set", "price=1").err).contains("veracity undo 1");

    assertThat(run("undo", "1").exits(0).lines()).contains("changed 3");
    assertThat(column("payload.price")).containsExactly("-1000.50", "-2", "free");
  }

  @Test
  void recallTakesBackARelease() {
    run("repair", "parts", "--id", "1", "--set", "price=1", "--reprocess").exits(0);
    run("reprocess", "parts", "--id", "2", "--to-collectors").exits(0);
    run("recall", "parts", "--id", "1").exits(0);

    assertThat(column("pending")).containsExactly("false", "true", "false");
  }

  @Test
  void recordsMoveThroughTheStatesOfDeletion() {
    run("mark-delete", "parts", "--id", "1,2").exits(0);
    assertThat(run("approve-delete", "parts", "--id", "2,3").lines())
        .contains("changed 1", "skipped 1");
    run("set-state", "parts", "--id", "3", "--to", "reprocessed").exits(0);

    assertThat(column("state")).containsExactly("PRE_DELETE", "DELETE_APPROVED", "REPROCESSED");
  }

  @Test
  void deleteOnlyCountsUntilItIsConfirmed() {
    run("delete", "parts", "--id", "1,2").failsWith(2, "erase 2 records", "--yes");
    assertThat(column("id")).hasSize(3);

    assertThat(run("delete", "parts", "--id", "1,2", "--yes").exits(0).err).doesNotContain("undo");
    assertThat(column("id")).containsExactly("3");
  }

  @Test
  void cancellingAJobThatHasEndedSaysSo() {
    run("mark-delete", "parts", "--all");

    Run cancel = run("jobs", "1", "--cancel").exits(0);

    assertThat(cancel.lines()).contains("status DONE");
    assertThat(cancel.err).contains("nothing to cancel");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "repair --set=price=1",
        "reprocess",
        "recall",
        "mark-delete",
        "approve-delete",
        "delete --yes",
        "set-state --to=NEW"
      })
  void actionNeedsAnExplicitSelection(String command) {
    run((command + " parts").split(" ")).failsWith(2, "--where", "--all");
  }
}
