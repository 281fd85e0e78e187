package dev.veracity.console;

import static dev.veracity.console.TestConsole.HEADER;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LocalChannelTest extends ServedTest {
  private Map<String, Object> announced;
  private Client command;

  @BeforeAll
  void readTheFile() throws IOException {
    announced = Json.members(Files.readString(console.home().resolve("console.json")));
    command =
        new Client(announced.get("url").toString())
            .with("Authorization", "Bearer " + announced.get("token"))
            .with("X-Veracity-User", Client.encode("Åsa L"));
  }

  @Test
  void theFileIsTheOwnersAloneAndNamesThisConsole() throws IOException {
    assertThat(Files.getPosixFilePermissions(console.home().resolve("console.json")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(console.anonymous().get("local").json())
        .isEqualTo(Map.of("id", announced.get("id")));
  }

  @Test
  void aCommandUsesPathsAndGetsProgressItsResultAndDone() throws IOException {
    String rows = HEADER + "1,+4670000001,1,EUR,a\n";
    Path in = Files.writeString(folder.resolve("in.csv"), rows);
    Path out = folder.resolve("out.csv");

    List<Map<String, Object>> lines =
        run("ingest", Map.of("profile", "calls", "files", in.toString(), "out", out.toString()));

    assertThat(lines.get(0)).containsOnlyKeys("progress");
    assertThat(lines.get(lines.size() - 2)).containsOnlyKeys("result");
    assertThat(lines).endsWith(Map.of("done", true));
    assertThat(Files.readString(out)).isEqualTo(rows);
    assertThat(console.run("log", Map.of("profile", "calls")).get(0))
        .containsEntry("user", "Åsa L");
  }

  @Test
  void aWrongCallEndsInAnErrorLine() {
    assertThat(run("count", Map.of("profile", "nope")).toString())
        .contains("kind=usage", "There is no profile 'nope'")
        .doesNotContain("done");
    assertThat(run("nope", Map.of()).toString()).contains("kind=usage", "no operation");
  }

  @Test
  void itsTokenWorksOnlyHereAndNotThroughAProxy() {
    command.get("profiles").refused(401);
    command.with("X-Forwarded-For", "unknown").post("local/profiles", Map.of()).refused(403);
    command.with("Forwarded", "for=unknown").post("local/profiles", Map.of()).refused(403);
    command.with("X-Veracity-User", "%").post("local/profiles", Map.of()).refused(400);
  }

  private List<Map<String, Object>> run(String operation, Map<String, ?> parameters) {
    return command
        .post("local/" + operation, parameters)
        .ok()
        .body()
        .lines()
        .map(Json::members)
        .collect(toList());
  }
}
