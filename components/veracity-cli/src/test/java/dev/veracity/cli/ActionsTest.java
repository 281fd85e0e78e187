package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

    List<String> arguments = new ArrayList<>(List.of("repair", "parts", "--all"));
    for (int i = 0; i < 20; i++) {
      arguments.add("--when=payload.price = 'x" + i + "'");
      arguments.add("--set=price=abs(concatenate(payload.price, " + i + "))");
    }

    Run repair = run(arguments.toArray(String[]::new));

    assertThat(repair.lines()).endsWith("… and 15 more, for other reasons.");
    assertThat(repair.err).contains("veracity jobs 1");
    assertThat(run("jobs", "1").lines())
        .filteredOn(line -> line.contains("not a number"))
        .hasSize(20);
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

  @Test
  void actionTellsItsCountOnStandardError() {
    Run action = run("mark-delete", "parts", "--id", "1,2", "--json").exits(0);

    assertThat(action.err).isEqualTo("Acting on 2 records.\n");
    assertThat(action.out)
        .isEqualTo("{\"job\":1,\"matched\":2,\"changed\":2,\"skipped\":0,\"failed\":0}\n");
  }

  @Test
  void rejectedDeletionGivesTheRecordBack() {
    run("mark-delete", "parts", "--id", "1,2").exits(0);
    run("reject-delete", "parts", "--id", "2").exits(0);

    assertThat(column("state")).containsExactly("PRE_DELETE", "NEW", "NEW");
  }

  @Test
  void waiverReleasesAndShowsInTheHistory() {
    run("waive", "parts", "--id", "1", "--checks", "RANGE").exits(2);
    run("waive", "parts", "--id", "1", "--checks", "RANGE,TYPE:price", "--reason", "A refund")
        .exits(0);

    assertThat(run("show", "1").out).contains("Waived RANGE, TYPE:price: A refund");
  }

  @Test
  void reconciliationCountsWhatWasDeleted() {
    run("delete", "parts", "--id", "1", "--yes").exits(0);

    assertThat(run("reconcile", "parts").exits(0).out).contains("SOURCE", "REPROCESSED");
    assertThat(run("reconcile", "parts", "--json").out)
        .contains("\"waiting\":2,\"reprocessed\":0,\"deleted\":1,", "\"difference\":0");
    assertThat(run("reconcile", "parts", "--source", "no.csv").exits(2).err).contains("no.csv");
  }

  @Test
  void showPrintsTagsAndNotes() {
    run("tag", "parts", "--id", "1", "urgent", "billing", "old").exits(0);
    run("untag", "parts", "--all", "old").exits(0);
    run("note", "parts", "--id", "1", "Asked the vendor.\nNo answer yet.").exits(0);

    assertThat(run("show", "1").lines())
        .contains("tags billing, urgent", "Notes", "Asked the vendor.", "No answer yet.");
  }

  @Test
  void failuresListEveryRecordThatAJobLeftAlone() {
    run("reprocess", "parts", "--id", "1").exits(0);
    run("repair", "parts", "--all", "--apply", "price=abs").exits(1);

    assertThat(run("jobs", "2", "--failures").exits(0).lines().stream().skip(2))
        .containsExactlyInAnyOrder(
            "1 skipped it is released and waits for delivery",
            "3 failed payload.price is \"free\", which is not a number");
    assertThat(json("jobs", "2", "--failures")).hasSize(2);
  }

  @Test
  void purgeErasesOnlyWhatRetentionNoLongerKeeps() throws IOException {
    run("set-state", "parts", "--id", "1", "--to", "REPROCESSED").exits(0);
    run("purge", "parts").failsWith(2, "keeps everything");
    String brief = write("brief.yaml", PROFILE + "retention: {reprocessed: 0s}\n");

    assertThat(json("purge", brief, "--preview")).containsExactly("{\"records\":1,\"batches\":0}");
    assertThat(column("id")).hasSize(3);
    assertThat(run("purge", "parts").exits(0).out).contains("Erased 1 record and 0 batches.");
    assertThat(column("id")).containsExactly("2", "3");
  }

  @Test
  void backgroundIsRefusedWithNoConsole() {
    run("mark-delete", "parts", "--all", "--background").failsWith(2, "veracity serve");

    assertThat(json("jobs")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "repair --set=price=1",
        "reprocess",
        "recall",
        "mark-delete",
        "approve-delete",
        "reject-delete",
        "delete --yes",
        "set-state --to=NEW"
      })
  void actionNeedsAnExplicitSelection(String command) {
    run((command + " parts").split(" ")).failsWith(2, "--where", "--all");
  }
}
