package dev.veracity.cli.demo;

import dev.veracity.cli.command.ExitStatus;
import dev.veracity.cli.command.Session;
import dev.veracity.cli.command.Subcommand;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The help loads this class, so it names nothing of Camel's. */
@Command(
    name = "demo",
    description = "Run the whole loop on made-up call records, then open the console on them.",
    footer = {
      "  veracity demo",
      "",
      "The demo makes its own store in a new folder, whatever VERACITY_HOME says. With",
      "--home it adds a new profile to that store, and leaves the others alone."
    })
public final class DemoCommand extends Subcommand {
  @Spec @Nullable private CommandSpec spec;

  @Option(
      names = "--port",
      paramLabel = "N",
      order = 10,
      description = "The console's port; if it is taken, a free one. Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--no-console",
      order = 11,
      description = "End after the last step, as --json also does.")
  private boolean noConsole;

  @Override
  protected int run(Session session) throws IOException {
    ParseResult given = Objects.requireNonNull(spec).commandLine().getParseResult();
    if (given.hasMatchedOption("--url")) {
      throw new UsageException(
          "The demo keeps its store in a folder. Leave --url out, or use --home.");
    }
    Path home = given.hasMatchedOption("--home") ? session.settings().home() : null;
    DemoConsole console = noConsole || session.json() ? null : new DemoConsole(session, port);
    Demo.run(home, new Narrator(session.terminal(), session.json()), console, debugs());
    return ExitStatus.DONE;
  }
}
