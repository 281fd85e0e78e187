package dev.veracity.cli.command;

import dev.veracity.core.job.JobRequest;
import picocli.CommandLine.Command;

@Command(
    name = "mark-delete",
    description = "Propose the selected records for deletion.",
    footer = "  veracity mark-delete calls --where 'payload.callee is empty'")
public final class MarkDeleteCommand extends ActionCommand {
  @Override
  JobRequest request(Session session) {
    return JobRequest.markDelete();
  }
}
