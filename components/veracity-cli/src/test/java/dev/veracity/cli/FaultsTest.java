package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest extends CommandTest {
  @Test
  void brokenProfileNamesItsLine() throws IOException {
    String broken = write("broken.yaml", PROFILE.replace("decimal", "dezimal"));

    run("ingest", broken, path("parts.csv"), "--out", path("out.csv"))
        .failsWith(2, "broken.yaml", "line 8", "dezimal");
    assertNothingWasMade();
  }

  @Test
  void missingFileIsNamed() {
    run("ingest", path("parts.yaml"), path("parts.csv"), path("gone.csv"), "--out", path("out.csv"))
        .failsWith(2, "gone.csv does not exist");
    assertNothingWasMade();
  }

  @Test
  void outputNeverReplacesAFile() {
    run("ingest", path("parts.yaml"), path("parts.csv"), "--out", path("parts.csv"))
        .failsWith(2, "already exists");
    run("collect", "parts", "--out", path("parts.csv")).failsWith(2, "already exists");
    assertNothingWasMade();
  }

  @Test
  void unknownTypeOrProfileNameStartsNoStore() {
    run("ingest", path("parts.yaml"), path("parts.csv"), "--type", "prat", "--out", path("out.csv"))
        .failsWith(2, "no type 'prat'");
    run("ingest", "parts", path("parts.csv"), "--out", path("out.csv")).failsWith(2, "no store");
    assertNothingWasMade();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "search --where=1>",
        "search --fields=1>",
        "search --sort=-1>",
        "summary --by=1>",
        "summary --sum=1>",
        "repair --all --set=price=1>"
      })
  void wrongExpressionIsFoundBeforeTheStoreIsLookedFor(String command) {
    run((command + " parts").split(" ")).failsWith(2, "Wrong expression at position", "^");
  }

  @ParameterizedTest
  @ValueSource(strings = {"search parts", "summary parts", "show 1", "jobs", "log", "undo 1"})
  void missingHomeIsNotCreated(String command) {
    run(command.split(" ")).failsWith(2, "There is no store in " + path("home"));
    assertNothingWasMade();
  }

  @Test
  void mistypedH2UrlCreatesNothing() {
    run("profiles", "--url", "jdbc:h2:" + path("stor/db"))
        .failsWith(2, "There is no store at " + path("stor/db"));
    assertNothingWasMade();
  }

  @Test
  void unreachableStoreFailsWithoutShowingItsPassword() throws IOException {
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress("127.0.0.1", 0));
      String url =
          "jdbc:postgresql://127.0.0.1:" + reserved.getLocalPort() + "/veracity?password=hush";

      Run search = run("search", "parts", "--url", url);

      search.failsWith(1, "can't be reached");
      assertThat(search.err).doesNotContain("hush");
    }
  }

  @Test
  void wrongCallsSayWhatToDo() {
    run("serch").failsWith(2, "Did you mean search?");
    run("--json").failsWith(2, "Name a command");
    run("show", "x").failsWith(2, "for ID: 'x' is not a whole number", "veracity show --help");
    run("show", "1", "2").failsWith(2, "Unexpected argument: '2'");
    run("search", "parts", "--all", "--id", "1").failsWith(2, "--all can't go with");
    run("set-state", "parts", "--all", "--to", "GONE").failsWith(2, "no state 'GONE'");
    run("jobs", "--cancel").failsWith(2, "which job");
    run("log", "--limit", "0").failsWith(2, "at least 1");
    run("log", "--home", "").failsWith(2, "--home is empty");
  }

  @Test
  void everyCommandIsListedAndHasAnExample() {
    for (String name : Commands.NAMES) {
      assertThat(run("--help").exits(0).out).contains("  " + name + " ");
      assertThat(run(name, "--help").exits(0).out)
          .contains("--home", "Example:\n  veracity " + name);
    }
  }

  private void assertNothingWasMade() {
    assertThat(folder.toFile().list()).isSubsetOf("parts.yaml", "parts.csv", "broken.yaml");
  }
}
