package dev.veracity.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StagingRoutesTest extends ServedTest {
  private static final String END = "--cut--\r\n";

  private int profiles;
  private String in;
  private Client approver;

  @BeforeEach
  void useNewProfile() {
    String profile = "crm" + ++profiles;
    console.register(TestConsole.CRM.replace("name: crm", "name: " + profile));
    in = "profiles/" + profile + "/";
    approver = console.as("approver");
  }

  @Test
  void filesOfAFormAreOneLoadAndKeepTheirNames() {
    load("", countries("old.csv", "SE,Sweden", "DK,Denmark", "FI,Finland") + END).ok();

    Answer full =
        load(
            "&full=true",
            countries("../väst.csv", "NO,Norway")
                + countries("öst.csv", "SE,Sverige", "FI,Finland")
                + END);

    assertThat(full.ok().text("staged")).isEqualTo("3");
    assertThat(approver.get(in + "search?fields=record_status&sort=payload.code").list())
        .extracting(row -> row.get("record_status"))
        .containsExactly("DELETED", "EXISTING", "NEW", "MODIFIED");
    assertThat(approver.get("log").ok().body()).contains(".._väst.csv, öst.csv");
  }

  @Test
  void formThatIsNotWholeStagesAndDeletesNothing() {
    load("", countries("all.csv", "SE,Sweden", "NO,Norway") + END).ok();
    String first = countries("first.csv", "SE,Sweden");

    assertThat(load("&full=true", first).refused(400)).contains("Send it again");
    assertThat(load("&full=true", first + "--cut\r\n").refused(400)).contains("Send it again");
    load("&full=true", END).refused(400);
    String parameter = "--cut\r\nContent-Disposition: form-data; name=\"full\"\r\n\r\ntrue\r\n";
    assertThat(load("", first + parameter + END).refused(400)).contains("in the query");

    assertThat(approver.get(in + "groups?by=record_status").list())
        .extracting(group -> group.get("record_status") + " " + group.get("count"))
        .containsExactly("NEW 2");
  }

  @Test
  void deployedFileIsKeptForAnyNumberOfDownloads() {
    load("", countries("all.csv", "SE,Sweden") + END).ok();
    approver.post(in + "approve", Map.of("all", true)).ok();
    Map<String, ?> order = Map.of("target", "live", "type", "country");

    String name = approver.post(in + "deploy-file", order).ok().text("output");

    assertThat(approver.post(in + "deploy-file", order).ok().json()).containsEntry("output", null);
    assertThat(approver.get(in + "outputs").list()).extracting("name").containsExactly(name);
    for (int download = 0; download < 2; download++) {
      assertThat(approver.get(in + "outputs/" + name).ok().body())
          .isEqualToNormalizingNewlines("code,name,veracity_change\nSE,Sweden,new\n");
    }
    console.as("masked").get(in + "outputs/" + name).refused(403);
  }

  private Answer load(String query, String form) {
    return approver
        .with("Content-Type", "multipart/form-data; boundary=cut")
        .send("POST", in + "ingest?stage=true&type=country" + query, form);
  }

  private static String countries(String name, String... rows) {
    return "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
        + name
        + "\"\r\n\r\ncode,name\n"
        + String.join("\n", rows)
        + "\n\r\n";
  }
}
