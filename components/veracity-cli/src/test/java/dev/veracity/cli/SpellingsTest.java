package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored rows of a file that does not spell its numbers or dates plainly. */
class SpellingsTest extends CommandTest {
  private static final String COMMAS = "sku;price;note\nx;1,5;\ny;2,25;\nz;3,75;\n";

  @Test
  void wholeNumberWithAZeroFractionIsReadAsItsColumnAfterARepair() throws IOException {
    ingest(PROFILE.replace("decimal", "integer"), "sku,price,note\nx,1.0,\na,12.0,,\nb,2.5,,\n");

    assertThat(repaired("--apply=body=replace:,,:,")).containsExactly("a,12,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.250 | --set=price=trim(payload.price)",
        "1.250 | --apply=price=round:1",
        "1.250 | --apply=price=multiply:100",
        "-1.250 | --apply=price=abs",
        "1.250 | --set=body=trim(body)",
        "1.250 | --value=note=n && --value=body=a;1.250;m",
        "1.250 EUR | --apply=price=extract:[0-9.]+",
      })
  void repairThatDoesNotSayWhatAPointMeantDeliversNothing(String price, String steps)
      throws IOException {
    ingest(PROFILE, COMMAS + "a;" + price + ";\n");

    assertThat(repaired(steps.split(" && "))).isEmpty();
    assertThat(run("show", "1").out).contains("TYPE", "plain");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.250 | --value=price=1.250 | 1.250",
        "1.250 | --apply=price=remove:. | 1250",
        "1.250 | --apply=price=round:2 && --value=price=1250 | 1250",
        "2.5 | --apply=price=replace:.:, | 2.5",
        "-1,250 | --apply=price=abs | 1.250",
        "1,250 EUR | --apply=price=remove:EUR && --apply=price=trim | 1.250",
        "1,25 EUR | --apply=price=replace:,:. && --apply=price=remove:EUR && --apply=price=trim | 1.25",
        "1,250;; | --apply=body=remove:;; | 1.250",
        "-1,250;; | --apply=body=remove:;; && --apply=body=remove:- | 1.250",
        "-1,250;; | --apply=body=remove:;; && --apply=price=abs && --apply=body=trim | 1.250",
      })
  void numberIsRespelledExactlyOnce(String price, String steps, String delivered)
      throws IOException {
    ingest(PROFILE, COMMAS + "a;" + price + ";\n");

    assertThat(repaired(steps.split(" && "))).containsExactly("a," + delivered + ",");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type: decimal | 1,250 | decimalMark | decimalMark: ',' | 1.250",
        "type: decimal | 1,250 | decimalMark | decimalMark: '.' | 1250",
        "type: dateTime | 03/04/2021 | format | format: dd/MM/yyyy | 03/04/2021",
      })
  void settingThatAnErrorAsksForLetsStoredRowsPass(
      String type, String value, String advice, String setting, String delivered)
      throws IOException {
    String profile = PROFILE.replace("type: decimal, min: 0", type);
    ingest(profile, "sku;price;note\na;" + value + ";\n");
    assertThat(json("show", "1").get(0)).contains("set the field's " + advice);

    run("reprocess", write("new.yaml", profile.replace(type, type + ", " + setting)), "--all")
        .exits(0);

    assertThat(collected()).containsExactly("a," + delivered + ",");
  }

  @Test
  void previewListsARecordWhoseValueIsOnlyConfirmed() throws IOException {
    ingest(PROFILE, COMMAS + "a;1.250;\n");

    assertThat(run("repair", "parts", "--all", "--value=price=1.250", "--preview").lines())
        .contains("1 (same values) none");
  }

  private void ingest(String profile, String rows) throws IOException {
    write("parts.yaml", profile);
    write("parts.csv", rows);
    ingest();
  }

  /** Each step is a job of its own, so what it leaves must survive the store. */
  private List<String> repaired(String... steps) throws IOException {
    for (String step : steps) {
      run("repair", "parts", "--all", step).exits(0);
    }
    run("reprocess", "parts", "--all").exits(0);
    return collected();
  }

  private List<String> collected() throws IOException {
    run("collect", "parts", "--out", path("rest.csv")).exits(0);
    List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve("rest.csv")));
    lines.remove("sku,price,note");
    return lines;
  }
}
