package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SavedTest extends CommandTest {
  @BeforeEach
  void fillStore() {
    ingest();
  }

  @Test
  void filterGivesItsSelectionFieldsAndOrder() {
    run(
            "filter",
            "save",
            "parts",
            "below zero",
            "--where=payload.price < 0",
            "--fields=payload.sku",
            "--sort",
            "-id")
        .exits(0);

    assertThat(run("search", "parts", "--filter", "below zero").lines())
        .containsExactly("payload.sku", "───────────", "b", "a");
    assertThat(run("filter", "list", "parts").lines().get(2))
        .startsWith("below zero records where payload.price < 0 ");
    assertThat(run("filter", "show", "parts", "below zero").lines())
        .contains("fields payload.sku", "sort -id");
    run("mark-delete", "parts", "--filter", "below zero", "--id", "2,3").exits(0);
    assertThat(column("state")).containsExactly("NEW", "PRE_DELETE", "NEW");
  }

  @Test
  void filterOfBatchesNeedsNoOtherOption() throws IOException {
    run("ingest", "parts", write("short.csv", "sku\na\n"), "--out", path("none.csv")).exits(1);
    run("filter", "save", "parts", "files", "--batches").exits(0);

    assertThat(run("search", "parts", "--filter", "files").out).contains("MESSAGE", "short.csv");
    assertThat(run("reprocess", "parts", "--filter", "files").err)
        .contains("Acting on 1 batch.", "collect parts --batches");
  }

  @Test
  void savedThingIsReplacedOnlyOnRequestAndCanBeDeleted() {
    run("filter", "save", "parts", "one", "--where", "id = 1").exits(0);

    run("filter", "save", "parts", "one", "--where", "id = 2").failsWith(2, "--replace");
    run("filter", "save", "parts", "one", "--where", "id = 2", "--replace").exits(0);
    assertThat(json("search", "parts", "--filter", "one", "--fields", "id"))
        .containsExactly("{\"id\":2}");

    run("filter", "delete", "parts", "one").exits(0);
    run("delete", "parts", "--filter", "one", "--yes").failsWith(2, "no filter named 'one'");
  }

  @Test
  void stepsOfEveryKindKeepTheirOrder() {
    run("rule", "save", "parts", "shout", "--apply", "note=upperCase").exits(0);

    run(
            "repair",
            "parts",
            "--id=1,2",
            "--value",
            "note=a=\"b\"",
            "--set",
            "note=concatenate(payload.note, 'c')",
            "--rule",
            "shout",
            "--when",
            "id = 2",
            "--apply",
            "note=append:d:e",
            "--apply",
            "note=replace:A:f",
            "--apply",
            "note=prepend:g")
        .exits(0);

    assertThat(column("payload.note")).startsWith("gf=\"B\"C", "gf=\"B\"Cd:e");
  }

  @Test
  void ruleIsSavedUnderANewNameWithMoreSteps() {
    run("rule", "save", "parts", "sign", "--when", "hasError('RANGE')", "--apply", "price=abs")
        .exits(0);

    run("rule", "save", "parts", "more", "--rule", "sign", "--value", "note=seen").exits(0);
    run("rule", "delete", "parts", "sign").exits(0);

    assertThat(run("rule", "list", "parts").lines())
        .hasSize(3)
        .last()
        .asString()
        .startsWith("more 2 ");
    assertThat(run("rule", "show", "parts", "more").lines())
        .endsWith(
            "1 hasError('RANGE') payload.price=abs(payload.price)",
            "2 always payload.note=\"seen\"");
    run("repair", "parts", "--all", "--rule", "more").exits(0);
    assertThat(column("payload.price")).containsExactly("1000.50", "2", "free");
  }

  @Test
  void wrongStepsNameTheirOption() {
    run("repair", "parts", "--all").failsWith(2, "--set, --value, --apply or --rule");
    run("repair", "parts", "--all", "--set=price=1", "--when=id = 1")
        .failsWith(2, "--when is about the step after it");
    run("repair", "parts", "--all", "--when=id = 1", "--rule=r").failsWith(2, "--when");
    run("repair", "parts", "--all", "--when= ", "--set=price=1").exits(2);
    run("repair", "parts", "--all", "--value=price").failsWith(2, "--value needs a field");
    run("repair", "parts", "--all", "--apply=note=replace:::-")
        .failsWith(2, "takes text and replacement");
    run("repair", "parts", "--all", "--apply=note=shout")
        .failsWith(2, "no repair operation 'shout'");
    run("rule", "sav").failsWith(2, "list, show, save, delete");
    assertThat(json("jobs")).isEmpty();
  }
}
