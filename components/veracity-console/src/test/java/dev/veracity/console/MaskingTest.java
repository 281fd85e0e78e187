package dev.veracity.console;

import static dev.veracity.console.Client.encode;
import static dev.veracity.console.TestConsole.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.access.Mask;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class MaskingTest extends ServedTest {
  private static final String SECRET = "4670555";

  private Client masked;
  private Client unmasked;
  private String id;
  private String failedJob;
  private String output;

  @BeforeAll
  void fill() {
    masked = console.as("masked");
    unmasked = console.as("operator");
    String file = HEADER + "1,+4670555001,-1,EUR,a\n2,+4670555002,1,EUR,a\n";
    output = unmasked.send("POST", "profiles/calls/ingest?name=a.csv", file).ok().text("output");
    console.ingest("calls", "broken.csv", HEADER + "3,\"+4670555003,1,EUR,a\n");
    id = idFrom("a.csv", false);
    String where = "payload.caller = '+4670555001'";
    unmasked.post("profiles/calls/filters", Map.of("name", "one", "where", where)).ok();
    unmasked.post("profiles/calls/rules", Map.of("name", "one", "steps", "caller='4670555'")).ok();
    repair(unmasked, Map.of("where", where, "steps", "caller='x4670555009'")).ok();
    failedJob =
        repair(unmasked, Map.of("all", true, "steps", "price=payload.caller * 2")).text("job");
  }

  @Test
  void whatOthersSeeOfAMaskedFieldIsHidden() {
    for (String path :
        List.of(
            "profiles/calls/search",
            "profiles/calls/page",
            "profiles/calls/filters",
            "profiles/calls/rules",
            "records/" + id,
            "jobs",
            "jobs/" + failedJob,
            "jobs/" + failedJob + "/remarks",
            "log")) {
      assertThat(unmasked.get(path).ok().body()).as(path).contains(SECRET);
      assertThat(masked.get(path).ok().body()).as(path).doesNotContain(SECRET);
    }
  }

  @Test
  void previewsAndExportsAreMasked() throws IOException {
    Map<String, ?> preview = Map.of("all", true, "steps", "price=5", "preview", true);
    assertThat(repair(masked, preview).ok().body()).contains("samples").doesNotContain(SECRET);

    assertThat(unmasked.get("profiles/calls/export?name=a").unzipped()).contains(SECRET);
    assertThat(masked.get("profiles/calls/export?name=a").unzipped())
        .contains("EUR")
        .doesNotContain(SECRET);
    assertThat(masked.get("profiles/calls/search").body()).contains(Mask.HIDDEN);
  }

  @Test
  void expressionsCannotNameAMaskedField() {
    for (String query :
        List.of(
            "count?where=" + encode("payload.caller like '+46%'"),
            "count?where=" + encode("body contains '46'"),
            "count?filter=one",
            "page?sort=payload.caller",
            "search?fields=payload.caller",
            "groups?by=payload.caller",
            "export?name=a&fields=payload.caller")) {
      Answer answer = masked.get("profiles/calls/" + query);
      answer.refused(403);
      assertThat(answer.header("Content-Disposition")).isEmpty();
    }
    repair(masked, Map.of("all", true, "steps", "copy=payload.caller")).refused(403);
  }

  @Test
  void rawBytesAreRefused() {
    for (String path :
        List.of(
            "records/" + id + "/original",
            "records/" + idFrom("broken.csv", true) + "/original",
            "profiles/calls/outputs/" + output)) {
      assertThat(unmasked.get(path).ok().body()).contains(SECRET);
      masked.get(path).refused(403);
    }
    masked.get("profiles/calls/outputs").refused(403);
    masked.delete("profiles/calls/outputs/" + output).refused(403);
    masked.post("profiles/calls/collect", Map.of()).refused(403);
  }

  @Test
  void anUploaderGetsTheirOwnRowsBackButALaterNamesakeDoesNot() {
    console.addUser("kim", "calls=operator");
    Client kim = console.as("kim");
    String file = HEADER + "7,+4670000007,1,EUR,a\n";
    String own =
        "profiles/calls/outputs/"
            + kim.send("POST", "profiles/calls/ingest?name=own.csv", file).text("output");

    assertThat(kim.get(own).ok().body()).isEqualTo(file);
    masked.get(own).refused(403);

    console.run("delete-user", Map.of("name", "kim"));
    console.addUser("kim", "calls=operator");
    console.as("kim").get(own).refused(403);
  }

  @Test
  void onlyAnAdminChangesARestrictedField() {
    Map<String, ?> change = Map.of("all", true, "steps", "account='b'");

    assertThat(repair(console.as("approver"), change).refused(403)).contains("restricted");
    repair(unmasked, Map.of("all", true, "steps", "body='1,2,3,4,5'")).refused(403);
    Answer byAdmin = repair(console.as("admin"), change).ok();

    assertThat(byAdmin.text("changed")).isEqualTo("1");
    unmasked.post("jobs/" + byAdmin.text("job") + "/undo", Map.of()).refused(403);
  }

  @Test
  void listsLeaveOutOtherProfiles() {
    Client outsider = console.as("outsider");

    assertThat(outsider.get("profiles").list()).extracting("name").containsExactly("parts");
    assertThat(outsider.get("jobs").list()).isEmpty();
    assertThat(outsider.get("log").list()).isEmpty();
    outsider.get("profiles/parts/outputs/" + output).refused(404);
  }

  private static Answer repair(Client client, Map<String, ?> parameters) {
    return client.post("profiles/calls/repair", parameters);
  }
}
