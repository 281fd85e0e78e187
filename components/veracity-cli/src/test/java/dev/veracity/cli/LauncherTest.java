package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real script, in a project whose java and mvn only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;

  private Path root;
  private Path source;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void layOutProject() throws IOException {
    root = folder.resolve("a project");
    source = Files.createDirectories(root.resolve("components/veracity-cli/src/main"));
    Files.setLastModifiedTime(source, FileTime.fromMillis(0));
    script(root.resolve("veracity"), Files.readString(Path.of("../../veracity")));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a project/veracity"));
    script(folder.resolve("jdk/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"LC_ALL=$LC_ALL\" \"$@\"\n");
    maven(
        "echo built >> builds; echo building; touch components/veracity-cli/target/launcher/veracity.jar");
    environment.put("JAVA_HOME", folder.resolve("jdk").toString());
    environment.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
  }

  @Test
  void passesArgumentsAndOptionsThroughALink() throws Exception {
    environment.put("JAVA_OPTS", "-Xmx1g -XX:+UseG1GC");

    Run run = Run.of(start("search", "a  * b", "")).exits(0);

    assertThat(run.out)
        .endsWith("dev.veracity.cli.Main\nsearch\na  * b\n\n")
        .contains("-Xmx1g\n")
        .containsOnlyOnce("GC\n")
        .doesNotContain("building");
    assertThat(run.err).contains("building");
  }

  @Test
  void buildsOnceForManyAndAgainAfterAnEdit() throws Exception {
    for (Process process : List.of(start(), start(), start())) {
      Run.of(process).exits(0);
    }
    assertThat(root.resolve("builds")).hasContent("built");

    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    Run.of(start()).exits(0);
    assertThat(root.resolve("builds")).hasContent("built\nbuilt");
  }

  @Test
  void takesOverTheLockOfADeadProcess() throws Exception {
    Process dead = new ProcessBuilder("true").start();
    dead.waitFor();
    Path target = Files.createDirectories(root.resolve("components/veracity-cli/target"));
    Files.createSymbolicLink(target.resolve("launcher.lock"), Path.of(Long.toString(dead.pid())));

    Run.of(start()).exits(0);
  }

  @Test
  void failedBuildRunsNothing() throws Exception {
    maven("exit 1");

    Run run = Run.of(start()).exits(1);

    assertThat(run.out).isEmpty();
    assertThat(run.err).contains("The build failed");
  }

  @Test
  void wrongJavaHomeIsNamed() throws Exception {
    environment.put("JAVA_HOME", folder.toString());

    Run.of(start()).failsWith(1, "JAVA_HOME", "no bin/java");
  }

  @Test
  void asciiLocaleBecomesUtf8() throws Exception {
    environment.put("LC_ALL", "C");

    assertThat(Run.of(start()).out).startsWith("LC_ALL=C.UTF-8\n");
  }

  private void maven(String commands) throws IOException {
    script(folder.resolve("bin/mvn"), "#!/bin/sh\n" + commands + "\n");
  }

  private static void script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  private Process start(String... arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("./link").directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().putAll(environment);
    return builder.start();
  }
}
