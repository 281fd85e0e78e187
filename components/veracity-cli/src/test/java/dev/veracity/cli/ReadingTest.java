package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.cli.terminal.Screen;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReadingTest extends CommandTest {
  @BeforeEach
  void fillStore() {
    ingest();
  }

  @Test
  void searchAlignsColumnsAndMarksBadCells() {
    assertThat(run("search", "parts").out.lines())
        .containsExactly(
            "ID  STATE  ERRORS  sku  price       note",
            "──  ─────  ──────  ───  ──────────  ─────",
            " 1  NEW    RANGE   a    ✗ -1000.50  Malmö",
            " 2  NEW    RANGE   b    ✗ -2",
            " 3  NEW    TYPE    c    ✗ free");
  }

  @Test
  void searchChoosesSortsLimitsAndCounts() {
    assertThat(
            json(
                "search",
                "parts",
                "--fields",
                "id,concatenate(payload.sku, \"!\")",
                "--sort",
                "-header.none,-id",
                "--limit",
                "1"))
        .containsExactly("{\"id\":3,\"concatenate(payload.sku, \\\"!\\\")\":\"c!\"}");
    assertThat(json("search", "parts", "--id", "1,3", "--where", "payload.price < 0", "--count"))
        .containsExactly("{\"count\":1}");
  }

  @Test
  void offsetPassesOverTheFirstMatches() {
    assertThat(json("search", "parts", "--fields=id", "--offset=1"))
        .containsExactly("{\"id\":2}", "{\"id\":3}");
    assertThat(json("search", "parts", "--fields=id", "--sort=-id", "--offset=2", "--limit=1"))
        .containsExactly("{\"id\":1}");
    assertThat(json("search", "parts", "--offset=3")).isEmpty();
    run("search", "parts", "--offset=-1").failsWith(2, "--offset");
  }

  @Test
  void profilesAreListedWithTheirTotals() {
    run("mark-delete", "parts", "--id", "2");

    assertThat(run("profiles").lines()).endsWith("parts 2 0 1 0 0 0");
  }

  @Test
  void argumentThatStartsWithAnAtSignIsNotAFile() throws IOException {
    assertThat(column("@{mim.Source Filename}")).containsOnly("parts.csv").hasSize(3);
    run("search", "@" + write("arguments", "parts")).failsWith(2, "does not exist");
  }

  @Test
  void dataCannotSteerTheTerminal() {
    String value = "\u001b[2J\u009b\u202e\n";
    run("repair", "parts", "--id", "1", "--set", "note='" + value + "'").exits(0);

    for (String command :
        List.of(
            "search parts",
            "show 1",
            "jobs 1",
            "summary parts --by payload.note",
            "show 1 --json")) {
      assertThat(run(command.split(" ")).out)
          .as(command)
          .containsIgnoringCase("\\u001b[2J\\u009b\\u202e")
          .doesNotContain("\u001b", "\u009b", "\u202e");
    }
  }

  @Test
  void narrowTerminalGetsColourAndKeepsTheBadColumn() {
    Run search = Run.of(environment, new Screen(true, true, 30), "search", "parts");

    assertThat(search.out).contains("\u001b[31m✗ free\u001b[0m");
    assertThat(search.out.replaceAll("\u001b\\[\\d+m", "").lines())
        .allMatch(line -> line.length() <= 30);
    assertThat(search.err).contains("No room for sku, note.");
  }

  @Test
  void summaryCountsRecordsAndBatches() {
    assertThat(run("summary", "parts").lines())
        .contains(
            "3 records in parts",
            "NEW 3",
            "1 TYPE price price must be a decimal number",
            "0 batches in parts");
    assertThat(json("summary", "parts").get(0))
        .contains("\"records\":{\"total\":3,", "\"batches\":{\"total\":0,");
  }

  @Test
  void summaryGroupsAndSums() {
    assertThat(run("summary", "parts", "--by", "error_code", "--sum", "payload.price").lines())
        .endsWith("RANGE 2 -1,002.50 0", "TYPE 1 0 1");
    assertThat(run("summary", "parts", "--sum", "payload.price").err).contains("leave out 1 value");
  }

  @Test
  void showGivesTheHistoryAsDifferences() {
    run("repair", "parts", "--id", "3", "--set", "price=0");

    assertThat(run("show", "3").lines())
        .contains("c,free,", "Source Filename parts.csv")
        .endsWith("- price: free", "+ price: 0");
  }

  @Test
  void logSaysWhoDidWhatNewestFirst() {
    run("mark-delete", "parts", "--id", "2");

    List<String> log = run("log", "--profile", "parts").lines();
    assertThat(log.get(2))
        .endsWith(
            System.getProperty("user.name")
                + " parts mark-delete records with id 2: job 1, 1 matched, 1 changed");
    assertThat(log.get(3)).endsWith("ingest parts.csv: 4 read, 1 delivered, 3 quarantined");
    assertThat(json("log", "--limit", "1")).hasSize(1);
  }

  @Test
  void commonOptionsMayComeFirstAndBeatTheEnvironment() {
    environment.put("VERACITY_HOME", path("elsewhere"));

    assertThat(run("--home", path("home"), "--json", "search", "parts", "--count").out)
        .isEqualTo("{\"count\":3}\n");
    assertThat(run("mark-delete", "parts", "--all", "--home", path("home")).err)
        .contains("veracity undo 1 --home " + path("home"));
  }
}
