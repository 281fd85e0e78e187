package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DemoTest extends CommandTest {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

  @Test
  void accountsForEveryCallAndSuggestsCommandsThatWork() {
    Run demo = run("demo", "--home", path("my demo")).exits(0);

    assertThat(demo.err).isEmpty();
    assertThat(demo.lines())
        .contains(
            "calls made 30,000", "unaccounted for 0", "calls-3.csv 0 0 0 cancelled", "failed 0");
    List<String> suggested =
        demo.out
            .lines()
            .filter(line -> line.startsWith("  veracity "))
            .collect(Collectors.toList());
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

    assertThat(classesLoadedBy("demo")).contains("org.apache.camel.");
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
