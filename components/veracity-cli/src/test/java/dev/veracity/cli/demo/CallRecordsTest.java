package dev.veracity.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.cli.Cli;
import dev.veracity.cli.terminal.Screen;
import dev.veracity.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallRecordsTest {
  @TempDir Path folder;

  @Test
  void sameSeedGivesTheSameFile() throws IOException {
    CallRecords.write(folder.resolve("a"), 100, 0.5, 7);
    CallRecords.write(folder.resolve("b"), 100, 0.5, 7);

    assertThat(folder.resolve("a")).hasSameBinaryContentAs(folder.resolve("b"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void profileRejectsExactlyTheBadRows(int badShare) throws IOException {
    Path csv = folder.resolve("calls.csv");
    CallRecords.write(csv, 2000, badShare, 7);
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    new Cli(
            new Terminal(out, Screen.NONE, out, Screen.NONE),
            Map.of("VERACITY_HOME", folder.toString()))
        .run(
            "ingest",
            "src/main/resources/dev/veracity/cli/demo/calls.yaml",
            csv.toString(),
            "--out=" + folder.resolve("good.csv"),
            "--json");

    assertThat(out.toString())
        .contains("\"read\":2000,", "\"quarantined\":" + 2000 * badShare + ",");
  }
}
