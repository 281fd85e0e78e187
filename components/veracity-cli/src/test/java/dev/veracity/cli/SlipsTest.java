package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What a person is told after a slip of the fingers, or after doing something twice. */
class SlipsTest extends CommandTest {
  private static final String HINT = "The profile has no field prcie. Did you mean price?";

  @Test
  void mistypedFieldIsPointedOutWhereverItIsRead() {
    ingest();

    for (String option :
        new String[] {
          "--where=payload.prcie < 0", "--fields=output.prcie", "--sort=-payload.prcie"
        }) {
      assertThat(run("search", "parts", option).exits(0).err).contains(HINT);
    }
    assertThat(run("summary", "parts", "--sum=payload.prcie").err).contains(HINT);
    assertThat(run("repair", "parts", "--all", "--set=note=payload.prcie", "--preview").err)
        .contains(HINT);
  }

  @Test
  void undeclaredColumnIsNoSlip() throws IOException {
    write("parts.csv", "sku,price,prize\na,-1,gold\n");
    ingest();

    assertThat(run("search", "parts", "--json", "--fields=payload.prize,payload.colour").err)
        .isEmpty();
    assertThat(run("repair", "parts", "--all", "--apply=prize=upperCase").err)
        .doesNotContain("field");
  }

  @Test
  void repairSaysWhenItAddsAField() {
    ingest();

    assertThat(run("repair", "parts", "--all", "--value=prcie=1", "--preview").err)
        .contains("This repair adds the new field prcie. Did you mean price?");
    assertThat(run("repair", "parts", "--all", "--value=colour=red").err)
        .contains("This repair adds the new field colour.")
        .doesNotContain("Did you mean");
  }

  @Test
  void nameThatIsNearNothingGetsNoGuess() {
    Run field = run("search", "parts", "--sort=-price");
    field.failsWith(2, "A field is written as payload.price");

    assertThat(
            field.err
                + run("sandwich").err
                + run("search", "parts", "--where=median(1)").err
                + run("search", "parts", "--where=state = 'OPEN'").err)
        .doesNotContain("Did you mean");
  }

  @Test
  void outputNamedLikeAnotherFormatIsRefused() {
    for (String name : new String[] {"good.xlsx", "good.JSON", "good.csv.gz"}) {
      run("ingest", path("parts.yaml"), path("parts.csv"), "--out", path(name))
          .failsWith(2, "End the name in .csv");
      run("collect", "parts", "--out", path(name)).failsWith(2, "End the name in .csv");
    }
    ingest();

    run("download", "1", "--out", path("original.json")).exits(0);
  }

  @Test
  void secondIngestSaysThatItsRowsWereStoredAlready() throws IOException {
    assertThat(ingest().err).doesNotContain("already");

    Run again =
        run(
            "ingest",
            "parts",
            path("parts.csv"),
            write("short.csv", "sku\na\n"),
            "--out",
            path("again.csv"));

    assertThat(again.exits(1).out).startsWith("Ingested 1 of 2 files.");
    assertThat(again.err).contains("already stored 3 bad rows");
  }

  @Test
  void secondUndoSaysThatNothingIsLeftToTakeBack() {
    ingest();
    run("repair", "parts", "--id=1", "--apply=price=abs").exits(0);
    run("undo", "1").exits(0);

    assertThat(run("undo", "1").out).contains("it is already as it was before that job");
    assertThat(run("jobs").out).contains("records with id 1");
  }
}
