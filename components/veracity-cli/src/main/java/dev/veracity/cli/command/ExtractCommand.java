package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "extract",
    description = "Stage each missing value of a reference as a row of its type.",
    footer = "  veracity extract crm")
public final class ExtractCommand extends Subcommand {
  @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Override
  protected int run(Session session) {
    NamedProfile profile = session.profile(profileArgument);
    Result job = JobCommand.work(session, "extract", profile.withVersion());
    int status = JobCommand.outcome(session, job);
    if (job.number("changed") > 0) {
      session.hint(
          "The new rows need approval. To see them",
          "search " + profile.name() + " --where 'workflow_name = \"extract\"'");
    } else if (job.number("matched") == 0) {
      session.note("No value is missing from a reference that says extract: true.");
    }
    return status;
  }
}
