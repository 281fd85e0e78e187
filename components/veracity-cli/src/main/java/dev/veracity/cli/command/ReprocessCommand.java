package dev.veracity.cli.command;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "reprocess",
    description = "Release the selected records for replay.",
    footer = "  veracity reprocess calls --where 'state = \"UPDATED\"'")
public final class ReprocessCommand extends ActionCommand {
  @Option(
      names = "--to-collectors",
      order = 10,
      description =
          "Send what an error handler captured to the collectors, and not back to its route.")
  private boolean toCollectors;

  @Override
  JobRequest request(Session session) {
    return JobRequest.release(toCollectors);
  }

  @Override
  void hint(Session session, Selection selection, Job job) {
    super.hint(session, selection, job);
    Released.hint(session, selection);
  }
}
