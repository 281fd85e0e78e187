package dev.veracity.console;

import static dev.veracity.console.Client.encode;
import static dev.veracity.console.TestConsole.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FilesTest extends ServedTest {
  private Client admin;

  @BeforeAll
  void logIn() {
    admin = console.as("admin");
  }

  @Test
  void anUploadsGoodRowsAreKeptForTheOwnerUntilDeleted() throws IOException {
    String good = HEADER + "1,+4670000001,1.50,EUR,Åsa\n";
    Answer result = upload("day 1.csv", good + "2,+4670000002,-1,EUR,a\n");
    String name = result.text("output");

    assertThat(result.text("quarantined")).isEqualTo("1");
    assertThat(name).startsWith("day-1-").endsWith(".csv");
    assertThat(admin.get("profiles/calls/outputs/" + name).ok().body()).isEqualTo(good);
    assertThat(admin.get("profiles/calls/outputs").list()).extracting("name").contains(name);
    try (Stream<Path> kept = Files.walk(console.home().resolve("outputs"))) {
      for (Path path : kept.toArray(Path[]::new)) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
            .endsWith("------");
      }
    }
    admin.delete("profiles/calls/outputs/" + name).ok();
    admin.get("profiles/calls/outputs/" + name).refused(404);
  }

  @Test
  void repairedRecordsAreCollectedOnceIntoAnOutput() {
    assertThat(upload("bad.csv", HEADER + "3,+4670000003,-3,EUR,a\n").json())
        .containsEntry("output", null);
    admin
        .post(
            "profiles/calls/repair",
            Map.of("where", from("bad.csv"), "steps", "price=3.10", "reprocess", true))
        .ok();

    String name = admin.post("profiles/calls/collect", Map.of("format", "jsonl")).text("output");

    assertThat(admin.get("profiles/calls/outputs/" + name).body()).contains("\"price\":\"3.10\"");
    assertThat(admin.post("profiles/calls/collect", Map.of()).json()).containsEntry("output", null);
  }

  @Test
  void anUploadSentAsAFormsTypeKeepsItsBytes() {
    String file = HEADER + "4,+4670000004,1,EUR,a&b=%\n";
    Answer result =
        admin
            .with("Content-Type", "application/x-www-form-urlencoded")
            .send("POST", "profiles/calls/ingest?name=form.csv", file);

    assertThat(admin.get("profiles/calls/outputs/" + result.text("output")).body()).isEqualTo(file);
    admin
        .with("Content-Type", "multipart/form-data; boundary=x")
        .send("POST", "profiles/calls/ingest?name=form.csv", file)
        .refused(415);
  }

  @Test
  void anOddNameStaysANameAndIsSafeInADownloadsHeader() {
    upload("../../å \"x\";\r\n.csv", "other,columns\n1,2\n");
    Answer download = admin.get("records/" + idFrom(".._.._å \"x\";__.csv", true) + "/original");

    assertThat(download.ok().header("Content-Disposition"))
        .isEqualTo(
            "attachment; filename=\".._..__ _x____.csv\";"
                + " filename*=UTF-8''.._.._%C3%A5%20%22x%22%3B__.csv");
    assertThat(download.header("Content-Type")).isEqualTo("application/octet-stream");
    assertThat(upload("../../up.csv", HEADER + "5,+4670000005,1,EUR,a\n").text("output"))
        .startsWith("_-_up-");
    assertThat(folder.toFile().list()).containsExactly("home");
  }

  @Test
  void noPathComesFromTheNetwork() {
    String path = folder.resolve("chosen.csv").toString();

    admin.post("profiles/calls/collect", Map.of("out", path)).refused(400);
    admin.get("profiles/calls/export?name=a&out=" + encode(folder.toString())).refused(400);
    admin.send("POST", "profiles/calls/ingest?name=a&files=" + encode(path), "a").refused(400);
    admin.send("PUT", "records/1/original?files=" + encode(path), "a").refused(400);
    assertThat(admin.get("profiles/calls/outputs/..%2F..%2Fconsole.json").status()).isIn(400, 404);
    assertThat(Path.of(path)).doesNotExist();
  }

  @Test
  void aBatchIsViewedAndReplaced() {
    upload("broken.csv", "wrong,header\n6,7\n");
    String original = "records/" + idFrom("broken.csv", true) + "/original";
    String corrected = HEADER + "6,+4670000006,1,EUR,a\n";

    assertThat(admin.get(original + "?limit=5").ok().body()).isEqualTo("wrong");
    admin.get(original + "?limit=-1").refused(400);
    assertThat(admin.send("PUT", original, corrected).ok().text("state")).isEqualTo("UPDATED");
    assertThat(admin.get(original).body()).isEqualTo(corrected);
  }

  @Test
  void anExportIsADownloadOfTheChosenFields() throws IOException {
    upload("export.csv", HEADER + "8,+4670000008,-8.00,EUR,=1+1\n");
    Answer export =
        admin.get(
            "profiles/calls/export?name=Q1&delimiter=%3B&noHeader=true&fields=payload.price"
                + ("&fields=payload.account&where=" + encode(from("export.csv"))));

    assertThat(export.header("Content-Disposition")).startsWith("attachment; filename=\"Q1.zip\"");
    assertThat(export.unzipped()).contains("-8.00;'=1+1");
  }

  @Test
  void anUploadThatIsTooLargeIsRefusedBeforeItIsSent() throws IOException {
    assertThat(statusOfUpload("huge.csv", 5L << 30, "")).contains("413");
  }

  @Test
  void anUploadThatIsCutShortStoresNothing() throws IOException {
    assertThat(statusOfUpload("cut.csv", 1000, HEADER + "9,+4670000009,-9,EUR,a\n"))
        .doesNotContain("200");
    assertThat(console.run("search", Map.of("profile", "calls", "where", from("cut.csv"))))
        .isEqualTo(List.of());
  }

  private Answer upload(String name, String text) {
    return admin.send("POST", "profiles/calls/ingest?name=" + encode(name), text).ok();
  }

  private String statusOfUpload(String name, long promised, String sent) throws IOException {
    URI url = URI.create(console.url());
    Object token =
        console.run("add-token", Map.of("name", "admin", "label", name)).get(0).get("token");
    try (Socket socket = new Socket(url.getHost(), url.getPort())) {
      String request =
          String.format(
              "POST /api/v1/profiles/calls/ingest?name=%s HTTP/1.1\r\nHost: %s\r\n"
                  + "Authorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
              name, url.getHost(), token, promised, sent);
      socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
      socket.shutdownOutput();
      return String.valueOf(
          new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
              .readLine());
    }
  }
}
