package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.veracity.console.Console;
import dev.veracity.console.ConsoleSettings;
import dev.veracity.core.Operations;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.Json;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Commands on an H2 file that something else holds. */
class ThroughConsoleTest extends CommandTest {
  private final List<AutoCloseable> held = new ArrayList<>();

  @AfterEach
  void letGo() throws Exception {
    while (!held.isEmpty()) {
      held.remove(held.size() - 1).close();
    }
  }

  @Test
  void commandsGiveTheSameOutputEitherWay() throws Exception {
    environment.put("VERACITY_HOME", path("other"));
    List<String> local = transcript();

    environment.put("VERACITY_HOME", path("home"));
    serve();

    assertThat(transcript()).isEqualTo(local);
    assertThat(String.join("\n", local))
        .contains(
            "The good rows are in good.csv",
            "d,7.50,fine",
            "-1,002.50",
            "which is not a number",
            "a,1000.50",
            "no profile 'prats'");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void standardInputIsTheCommandsOwn() throws Exception {
    serve();
    ProcessBuilder ingest = process("ingest", "parts.yaml", "/dev/stdin", "--out", "good.csv");

    Run run = Run.of(ingest.redirectInput(folder.resolve("parts.csv").toFile()).start());

    assertThat(run.exits(0).lines()).contains("rows read 4");
  }

  @Test
  void backgroundJobRunsInTheConsole() {
    ingest();
    serve();

    assertThat(json("mark-delete", "parts", "--all", "--background"))
        .containsExactly("{\"job\":1,\"matched\":3}");

    await()
        .untilAsserted(
            () -> assertThat(run("jobs", "1").lines()).contains("status DONE", "changed 3"));
  }

  @Test
  void holderWithNoConsoleIsNamedWithTheFix() {
    hold();

    run("profiles").failsWith(1, "in use", "turn its console on");
  }

  @Test
  void staleAddressGetsNeitherTokenNorData() throws IOException {
    hold();
    List<String> seen = new CopyOnWriteArrayList<>();
    HttpServer stranger = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    stranger.createContext(
        "/",
        exchange -> {
          seen.add(exchange.getRequestMethod() + " " + exchange.getRequestHeaders().entrySet());
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write("{\"id\":\"another\"}".getBytes(StandardCharsets.UTF_8));
          exchange.close();
        });
    stranger.start();
    held.add(() -> stranger.stop(0));
    String url = "http://127.0.0.1:" + stranger.getAddress().getPort();
    write("home/console.json", Json.write(Map.of("url", url, "token", "hush", "id", "gone")));

    run("search", "parts").failsWith(1, "no console");

    assertThat(seen).singleElement().asString().startsWith("GET").doesNotContain("hush");
  }

  @Test
  void fileOfADeadConsoleMattersOnlyWhileTheStoreIsHeld() throws Exception {
    ingest();
    serve();
    String address = Files.readString(folder.resolve("home/console.json"));
    letGo();
    write("home/console.json", address);

    assertThat(column("id")).hasSize(3);
    hold();
    run("profiles").failsWith(1, "no console");
    write("home/console.json", "{");
    run("profiles").failsWith(1, "no console");
  }

  @Test
  void consoleOfAnotherStoreInTheFolderIsNotUsed() {
    ingest();
    serve();
    String url = "jdbc:h2:" + path("home/second");
    held.add(JdbcStore.open(StoreSettings.url(url, null, null), Clock.systemUTC()));

    run("delete", "parts", "--all", "--yes", "--url", url).failsWith(1, "another store");
    assertThat(column("id")).hasSize(3);
  }

  @Test
  void deepestJsonPassesThroughTheConsole() throws IOException {
    serve();
    String deepest = "[".repeat(Json.MAX_DEPTH - 1) + "1" + "]".repeat(Json.MAX_DEPTH - 1);
    String file = write("deep.jsonl", "{\"sku\":\"a\",\"price\":-1,\"deep\":" + deepest + "}\n");
    run("ingest", path("parts.yaml"), file, "--out", path("good.jsonl")).exits(0);

    assertThat(json("search", "parts", "--sort=payload.deep"))
        .singleElement()
        .asString()
        .contains("RANGE", "\"deep\":" + deepest);
    assertThat(json("show", "1")).singleElement().asString().contains(deepest);
  }

  /** What commands print and write. Those with relative paths run in a process of their own. */
  private List<String> transcript() throws Exception {
    write("short.csv", "sku\na\n");
    List<Run> runs =
        List.of(
            Run.of(start("ingest", "parts.yaml", "parts.csv", "short.csv", "--out", "good.csv")),
            run("search", "parts"),
            run("search", "parts", "--fields=id,payload.price * 1,payload.note", "--json"),
            run("summary", "parts"),
            run("summary", "parts", "--by=error_code", "--sum=payload.price"),
            run("repair", "parts", "--all", "--apply=price=abs", "--preview"),
            run("repair", "parts", "--all", "--apply=price=abs", "--value=note=Åre", "--reprocess"),
            run("jobs", "1", "--failures"),
            Run.of(start("export", "parts", "--name=all", "--fields=payload.sku,payload.price")),
            run("collect", "parts", "--out", path("rest.csv"), "--json"),
            run("profiles"),
            run("search", "prats"),
            run("delete", "parts", "--all"));
    List<String> transcript = new ArrayList<>();
    runs.forEach(run -> transcript.add(run.status + "\n" + run.out + run.err));
    transcript.add(exported("all"));
    Files.delete(folder.resolve("all.zip"));
    for (String file : List.of("good.csv", "rest.csv")) {
      transcript.add(Files.readString(folder.resolve(file)));
      Files.delete(folder.resolve(file));
    }
    return transcript;
  }

  private Operations hold() {
    Clock clock = Clock.systemUTC();
    Operations operations =
        Operations.open(
            JdbcStore.open(StoreSettings.home(folder.resolve("home")), clock),
            Functions.builtIn(),
            clock);
    held.add(operations);
    return operations;
  }

  private void serve() {
    held.add(Console.start(hold(), new ConsoleSettings("127.0.0.1", 0, folder.resolve("home"))));
  }
}
