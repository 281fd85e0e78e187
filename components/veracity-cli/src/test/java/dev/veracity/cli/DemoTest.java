package dev.veracity.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DemoTest extends CommandTest {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

  @Test
  void accountsForEveryCallAndSuggestsCommandsThatWork() {
    Run demo = run("demo", "--no-console", "--home", path("my demo")).exits(0);

    assertThat(demo.err).isEmpty();
    assertThat(demo.lines())
        .contains(
            "calls made 30,000", "unaccounted for 0", "calls-3.csv 0 0 0 cancelled", "failed 0");
    runSuggestions(demo.out.lines());
  }

  @Test
  @Timeout(120)
  void endsInAConsoleOnAFreePortThatDeliversWhatIsReleased() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Process demo = start("demo", "--port=" + taken.getLocalPort());
      try {
        List<String> lines =
            new BufferedReader(new InputStreamReader(demo.getInputStream(), UTF_8))
                .lines()
                .takeWhile(line -> !line.startsWith("Log in as admin"))
                .collect(Collectors.toList());
        assertThat(lines.get(lines.size() - 1))
            .startsWith("The console is at http://127.0.0.1:")
            .doesNotEndWith(":" + taken.getLocalPort());
        runSuggestions(lines.stream());

        environment.put("VERACITY_HOME", path("veracity-demo/home"));
        assertThat(json("summary", "calls", "--where=state = 'NEW'", "--by=error_code")).hasSize(4);
        assertThat(
                json(
                    "search",
                    "calls",
                    "--batches",
                    "--where=state = 'PRE_DELETE' and notes contains 'intact'"))
            .hasSize(1);
        assertThat(json("search", "calls", "--filter=bad-prices")).isNotEmpty();
        Run repair =
            run("repair", "calls", "--filter=bad-prices", "--rule=strip-currency", "--reprocess");
        assertThat(repair.exits(0).err).doesNotContain("veracity collect");
        await()
            .atMost(30, SECONDS)
            .until(() -> json("search", "calls", "--where=pending").isEmpty());
        assertThat(json("search", "calls", "--filter=bad-prices")).isEmpty();

        demo.toHandle().destroy();
        assertThat(demo.waitFor()).isEqualTo(143);
        assertThat(folder.resolve("veracity-demo/home/console.json")).doesNotExist();
      } finally {
        demo.destroyForcibly().waitFor();
      }
    }
  }

  @Test
  void wrongPortIsRefusedBeforeAnythingIsMade() {
    run("demo", "--port=70000", "--home", path("home")).failsWith(2, "port");

    assertThat(folder.resolve("home")).doesNotExist();
  }

  private void runSuggestions(Stream<String> output) {
    List<String> suggested =
        output.filter(line -> line.startsWith("  veracity ")).collect(Collectors.toList());
    assertThat(suggested).hasSizeGreaterThan(3);
    for (String command : suggested) {
      String[] words =
          WORD.matcher(command)
              .results()
              .skip(1)
              .map(word -> word.group(word.group(1) == null ? 2 : 1))
              .toArray(String[]::new);
      assertThat(run(words).exits(0).out).as(command).isNotBlank();
    }
  }

  @Test
  void leavesTheRecordsOfAGivenHomeAloneAndCanRunAgain() {
    ingest();
    List<String> before = json("search", "parts");

    List<String> first = json("demo", "--home", path("home"));
    List<String> second = json("demo", "--home", path("home"));

    assertThat(json("search", "parts")).isEqualTo(before);
    assertThat(second.get(0)).isEqualTo(first.get(0));
    assertThat(second.get(second.size() - 1)).contains("\"profile\":\"demo2\"");
  }

  @Test
  void makesItsOwnFolderWhateverTheEnvironmentSays() throws Exception {
    Files.createDirectory(folder.resolve("veracity-demo"));

    assertThat(classesLoadedBy("demo", "--no-console")).contains("org.apache.camel.");
    assertThat(folder.resolve("veracity-demo")).isEmptyDirectory();
    assertThat(folder.resolve("veracity-demo-2/out/calls-1.csv")).exists();
    assertThat(folder.resolve("home")).doesNotExist();
  }

  @Test
  void otherCommandsDoNotLoadCamel() throws Exception {
    ingest();

    assertThat(classesLoadedBy("--help") + classesLoadedBy("summary", "parts"))
        .doesNotContain("org.apache.camel.");
  }

  private String classesLoadedBy(String... arguments) throws Exception {
    Path output = folder.resolve("classes.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            "-verbose:class",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    builder.command().addAll(List.of(arguments));
    builder.environment().putAll(environment);
    assertThat(
            builder
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor())
        .isZero();
    return Files.readString(output);
  }
}
