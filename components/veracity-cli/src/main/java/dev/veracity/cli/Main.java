package dev.veracity.cli;

import dev.veracity.cli.terminal.Screen;
import dev.veracity.cli.terminal.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.Map;

/** The {@code veracity} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // PostgreSQL's driver warns through java.util.logging, which this leaves with no handler.
    System.setProperty("java.util.logging.config.class", Object.class.getName());
    Map<String, String> environment = System.getenv();
    Terminal terminal =
        new Terminal(
            new StandardOutput(),
            screen("out", environment),
            new FileOutputStream(FileDescriptor.err),
            screen("err", environment));
    System.exit(new Cli(terminal, environment).run(arguments));
  }

  /** Java can't tell whether one stream is a terminal, or how wide, so the launcher does. */
  private static Screen screen(String stream, Map<String, String> environment) {
    String terminals = System.getProperty("veracity.terminals");
    boolean terminal = terminals == null ? System.console() != null : terminals.contains(stream);
    return Screen.of(terminal, System.getProperty("veracity.columns", ""), environment);
  }
}
