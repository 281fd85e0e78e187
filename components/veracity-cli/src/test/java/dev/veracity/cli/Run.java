package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.cli.terminal.Screen;
import dev.veracity.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What one command printed, and its exit status. */
final class Run {
  final int status;
  final String out;
  final String err;

  Run(int status, String out, String err) {
    this.status = status;
    this.out = out;
    this.err = err;
  }

  /** Runs a command in this process. */
  static Run of(Map<String, String> environment, Screen screen, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = new Cli(new Terminal(out, screen, err, Screen.NONE), environment).run(arguments);
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** Waits for a process to end. */
  static Run of(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  Run exits(int expected) {
    assertThat(status).as("the exit status, with: %s", err).isEqualTo(expected);
    return this;
  }

  /** One message, and no result or stack trace. */
  void failsWith(int expected, String... words) {
    exits(expected);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("veracity: ").contains(words).doesNotContain("Exception");
    assertThat(err.lines().filter(line -> !line.startsWith("  "))).hasSize(1);
  }

  /** The lines of the output, with the columns one space apart. */
  List<String> lines() {
    return out.lines().map(line -> line.strip().replaceAll(" +", " ")).collect(Collectors.toList());
  }
}
