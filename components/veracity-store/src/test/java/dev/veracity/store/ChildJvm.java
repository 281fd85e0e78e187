package dev.veracity.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A second JVM on the test class path, for tests that kill a process. */
public final class ChildJvm implements AutoCloseable {
  private final Process process;
  private final Path output;

  private ChildJvm(Process process, Path output) {
    this.process = process;
    this.output = output;
  }

  /** Runs a main class in a 256 MB heap. Its output and errors go to a file in the folder. */
  public static ChildJvm start(Path tempDir, Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(command, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    String logging = System.getProperty("logback.configurationFile");
    if (logging != null) {
      command.add("-Dlogback.configurationFile=" + logging);
    }
    Collections.addAll(command, "-cp", System.getProperty("java.class.path"), main.getName());
    Collections.addAll(command, arguments);
    try {
      Path output = Files.createTempFile(tempDir, main.getSimpleName(), ".out");
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(output.toFile())
              .start();
      return new ChildJvm(process, output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Settings from {@link TestDatabase#fresh} as one argument. */
  public static String argument(StoreSettings settings) {
    return settings.url() != null ? settings.url() : settings.home().toString();
  }

  /** For the child: the settings that {@link #argument} wrote. */
  public static StoreSettings settings(String argument) {
    return argument.startsWith("jdbc:")
        ? StoreSettings.url(argument, null, null)
        : StoreSettings.home(Path.of(argument));
  }

  /** The whole lines that it has printed so far. */
  public List<String> lines() {
    try {
      String text = new String(Files.readAllBytes(output), UTF_8);
      return text.substring(0, text.lastIndexOf('\n') + 1).lines().collect(toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until it has printed so many lines with this start, and fails if it ends first. */
  public void awaitLines(String start, int count) {
    await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> {
              boolean alive = process.isAlive();
              boolean printed =
                  lines().stream().filter(line -> line.startsWith(start)).count() >= count;
              if (!printed && !alive) {
                throw new IllegalStateException("The child ended:\n" + String.join("\n", lines()));
              }
              return printed;
            });
  }

  public long pid() {
    return process.pid();
  }

  /** Waits for its exit status. */
  public int awaitExit() {
    return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
  }

  /** Kills it as {@code kill -9} does, and waits until it is gone. */
  public void kill() {
    process.destroyForcibly();
    awaitExit();
  }

  @Override
  public void close() {
    kill();
  }
}
