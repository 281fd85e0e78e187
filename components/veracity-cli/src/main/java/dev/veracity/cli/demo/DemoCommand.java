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
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The help loads this class, so it names nothing of Camel's. */
@Command(
    name = "demo",
    description = "Run the whole loop on made-up call records, in a new folder.",
    footer = {
      "  veracity demo",
      "",
      "The demo makes its own store, whatever VERACITY_HOME says. With --home it adds",
      "a new profile to that store, and leaves the others alone."
    })
public final class DemoCommand extends Subcommand {
  @Spec @Nullable private CommandSpec spec;

  @Override
  protected int run(Session session) throws IOException {
    ParseResult given = Objects.requireNonNull(spec).commandLine().getParseResult();
    if (given.hasMatchedOption("--url")) {
      throw new UsageException(
          "The demo keeps its store in a folder. Leave --url out, or use --home.");
    }
    Path home = given.hasMatchedOption("--home") ? session.settings().home() : null;
    Demo.run(home, new Narrator(session.terminal(), session.json()), debugs());
    return ExitStatus.DONE;
  }
}
