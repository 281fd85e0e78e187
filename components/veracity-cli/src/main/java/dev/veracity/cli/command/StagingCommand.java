package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.StagingView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "staging",
    description = "Show how far each type of a migration has come.",
    footer = "  veracity staging crm")
public final class StagingCommand extends Subcommand {
  @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Override
  protected int run(Session session) {
    Result progress = session.call("staging", session.profile(profileArgument).withVersion());
    session.print(progress, () -> new StagingView(session.terminal()).progress(progress));
    if (progress.list("types").isEmpty()) {
      session.note("The profile has no types, and staging needs one.");
    }
    return ExitStatus.DONE;
  }
}
