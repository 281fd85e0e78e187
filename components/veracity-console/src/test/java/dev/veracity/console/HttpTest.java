package dev.veracity.console;

import static dev.veracity.console.Client.encode;
import static dev.veracity.console.TestConsole.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class HttpTest extends ServedTest {
  private static final String VUE = "/webjars/vue/3.1.4/dist/vue.runtime.esm-browser.prod.js";

  private Client admin;

  @BeforeAll
  void fill() {
    admin = console.as("admin");
    console.ingest("calls", "a.csv", HEADER + "1,a,1,EUR,a\n2,b,1,EUR,a\n3,c,1,EUR,a\n");
  }

  @Test
  void everyAnswerHasTheProtectiveHeaders() {
    for (Answer answer :
        List.of(
            admin.get("profiles"),
            admin.get("nothing"),
            admin.get(VUE),
            admin.get("profiles/calls/export?name=a"),
            console.anonymous().get("profiles"))) {
      assertThat(answer.header("Content-Security-Policy"))
          .contains("default-src 'self'", "frame-ancestors 'none'")
          .doesNotContain("unsafe");
      assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
      assertThat(answer.header("X-Frame-Options")).isEqualTo("DENY");
      assertThat(answer.header("Referrer-Policy")).isEqualTo("no-referrer");
      assertThat(answer.header("Server")).isEmpty();
    }
    assertThat(admin.get("profiles").header("Cache-Control")).isEqualTo("no-store");
  }

  @Test
  void assetsNeedNoLoginAndAreCompressedAndRevalidated() throws IOException {
    Client browser = console.anonymous().with("Accept-Encoding", "gzip");
    Answer script = browser.get(VUE).ok();

    assertThat(script.header("Content-Type")).startsWith("text/javascript");
    assertThat(script.header("Cache-Control")).isEqualTo("no-cache");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(script.bytes())).readAllBytes())
        .isEqualTo(console.anonymous().get(VUE).bytes());
    assertThat(browser.with("If-None-Match", script.header("ETag")).get(VUE).status())
        .isEqualTo(304);
  }

  @Test
  void nothingButAssetsIsServedFromTheClassPath() {
    for (String path :
        List.of(
            "/../Console.class", "/%2e%2e/api/openapi.yaml", "/webjars/", "/webjars/../" + VUE)) {
      assertThat(console.anonymous().get(path).status()).as(path).isIn(400, 404);
    }
  }

  @Test
  void wrongCallsAreProblemsThatNameTheCause() {
    String count = "profiles/calls/count";

    assertThat(admin.get(count + "?wher=pending").refused(400)).contains("wher", "where");
    assertThat(admin.get(count + "?where=stat").refused(400)).contains("Did you mean state");
    assertThat(admin.get(count + "?profile=parts").refused(400)).contains("twice");
    assertThat(admin.get(count + "?where=%ff").refused(400)).contains("UTF-8");
    assertThat(admin.get("records/x").refused(400)).contains("whole numbers");
    assertThat(admin.get("records/99999").refused(404)).contains("no record");
    assertThat(admin.send("PATCH", count, "").refused(404)).contains("openapi");
    assertThat(admin.send("POST", "users", "{").refused(400)).contains("not JSON");
    assertThat(admin.send("POST", "users", "[]").refused(400)).contains("object");
  }

  @Test
  void aNulInANameIsNoFailureOfTheServer() {
    assertThat(admin.get("profiles/calls/count?filter=%00").status()).isIn(400, 404);
  }

  @Test
  void aPreviewAskedForInTheQueryChangesNothing() {
    admin.post("profiles/calls/mark-delete?preview=true", Map.of("all", true)).ok();

    assertThat(admin.get("profiles/calls/search").list()).extracting("state").containsOnly("NEW");
  }

  @Test
  void numbersKeepTheirDigits() {
    String steps = "[{\"field\": \"price\", \"value\": 12345678901234567890.10}]";
    String body = "{\"all\": true, \"preview\": true, \"steps\": " + steps + "}";

    assertThat(admin.send("POST", "profiles/calls/repair", body).ok().body())
        .contains("12345678901234567890.10");
  }

  @Test
  void remarksComeInPages() {
    String remarks =
        "jobs/" + admin.post("profiles/calls/recall", Map.of("all", true)).text("job") + "/remarks";
    List<Map<String, Object>> all = admin.get(remarks).list();

    assertThat(all).hasSize(3);
    assertThat(admin.get(remarks + "?offset=1&limit=1").list())
        .extracting(remark -> remark.get("id").toString())
        .containsExactly(all.get(1).get("id").toString());
  }

  @Test
  void aUrlOf64KilobytesWorksAndOnePastTheLimitIsRefused() {
    String count = "profiles/calls/count?where=" + encode("payload.account != '");

    assertThat(admin.get(count + "x".repeat(64 << 10) + "%27").ok().text("count")).isEqualTo("3");
    assertThat(admin.get(count + "x".repeat(96 << 10) + "%27").refused(414)).contains("96 KB");
  }

  @Test
  void aJsonBodyPastTheLimitIsRefusedEvenWithNoLength() {
    byte[] large = new byte[(2 << 20) + 1];

    assertThat(
            admin
                .send(
                    "POST",
                    "users",
                    BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))
                .refused(413))
        .contains("2 MB");
    console.anonymous().logIn("admin", "x".repeat(9000)).refused(413);
  }
}
