package dev.veracity.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Json;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ServeTest extends CommandTest {
  private Process server;
  private String url;

  @AfterEach
  void stopServer() throws InterruptedException {
    if (server != null) {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void firstStartPrintsThePasswordAndSigtermStopsCleanly() throws Exception {
    Map<String, Object> first = serve();
    assertThat(logIn("admin", first.get("password"))).isEqualTo(200);
    ingest();

    server.toHandle().destroy();

    assertThat(server.getErrorStream()).isEmpty();
    assertThat(server.waitFor()).isEqualTo(143);
    assertThat(folder.resolve("home/console.json")).doesNotExist();
    assertThat(serve()).containsOnlyKeys("url");
    assertThat(column("id")).hasSize(3);
  }

  @Test
  void passwordsAndTokensWorkUntilTheyAreEnded() throws Exception {
    serve();
    Object made =
        Json.members(json("user", "add", "support", "--role=*=viewer").get(0)).get("password");
    assertThat(logIn("support", made)).isEqualTo(200);

    Process reset = start("user", "reset-password", "support", "--password-stdin");
    try (OutputStream input = reset.getOutputStream()) {
      input.write("längre än tolv tecken\r\n".getBytes(UTF_8));
    }
    assertThat(Run.of(reset).exits(0).out).doesNotContain("tolv");
    assertThat(logIn("support", made)).isEqualTo(401);
    assertThat(logIn("support", "längre än tolv tecken")).isEqualTo(200);

    String token = run("user", "add-token", "support", "report").exits(0).lines().get(1);
    HttpRequest.Builder profiles = request("/profiles").header("Authorization", "Bearer " + token);
    assertThat(status(profiles)).isEqualTo(200);
    run("user", "remove-token", "support", "report").exits(0);
    assertThat(status(profiles)).isEqualTo(401);
  }

  @Test
  void consoleOfPostgresqlKeepsItsFilesApartFromAnH2Stores() throws Exception {
    StoreSettings settings = TestDatabase.POSTGRESQL.fresh(folder);
    environment.put("VERACITY_URL", settings.url());
    environment.put("VERACITY_USER", Objects.toString(settings.user(), ""));
    environment.put("VERACITY_PASSWORD", Objects.toString(settings.password(), ""));

    assertThat(logIn("admin", serve().get("password"))).isEqualTo(200);
    assertThat(folder.resolve("home").toFile().list()).containsExactly("postgresql");
  }

  @Test
  void changingAUserKeepsWhatIsNotNamed() {
    ingest();
    run("user", "add", "support", "--role=parts=operator", "--unmasked=parts").exits(0);

    run("user", "change", "support", "--role=parts=approver", "--role=*=viewer").exits(0);
    assertThat(run("user", "list").lines()).endsWith("support *=viewer, parts=approver parts");
    run("user", "change", "support", "--masked").exits(0);
    assertThat(run("user", "list").lines()).endsWith("support *=viewer, parts=approver");

    run("user", "remove", "support").exits(0);
    assertThat(json("user", "list")).isEmpty();
  }

  @Test
  void wrongCallsMakeNothing() {
    run("user", "add", "support", "--role=*=viewer", "--password=not this way")
        .failsWith(2, "--password-stdin");
    run("user", "change", "support").failsWith(2, "--role");
    run("serve", "--port=70000").failsWith(2, "port");

    assertThat(folder.resolve("home")).doesNotExist();
  }

  private Map<String, Object> serve() throws IOException {
    server = start("serve", "--port=0", "--json");
    Map<String, Object> address =
        Json.members(
            new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8)).readLine());
    url = (String) address.get("url");
    return address;
  }

  private int logIn(String name, Object password) throws Exception {
    String body = Json.write(Map.of("name", name, "password", password));
    return status(
        request("/session")
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(url + "/api/v1" + path));
  }

  private static int status(HttpRequest.Builder request) throws Exception {
    return HttpClient.newHttpClient()
        .send(request.build(), HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
