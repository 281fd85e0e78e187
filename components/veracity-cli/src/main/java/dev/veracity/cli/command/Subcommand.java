package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.transport.MailServer;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One command of {@code veracity}, with the options that all of them take. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    parameterListHeading = "%n",
    optionListHeading = "%nOptions:%n",
    footerHeading = "%nExample:%n")
public abstract class Subcommand {
  @Mixin private StoreOptions store = new StoreOptions();

  @Option(names = "--json", order = 110, description = "Print JSON, one object a line.")
  private boolean json;

  @Option(
      names = "--debug",
      order = 111,
      description = "Show the log, and the stack trace of a failure.")
  private boolean debug;

  @Option(
      names = {"-h", "--help"},
      order = 112,
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  /** Gives an {@link ExitStatus}. It checks all it can before it opens the store. */
  protected abstract int run(Session session) throws IOException;

  /** Runs the command with the options that were parsed into it. */
  public final int execute(Terminal terminal, Map<String, String> environment) throws IOException {
    try (Session session =
        new Session(
            terminal,
            json,
            store.settings(environment),
            store.home(environment),
            store.repeated(),
            MailServer.of(environment))) {
      return run(session);
    }
  }

  final boolean hasPasswordOption() {
    return store.hasPassword();
  }

  public final boolean debugs() {
    return debug;
  }
}
