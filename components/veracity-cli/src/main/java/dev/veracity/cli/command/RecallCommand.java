package dev.veracity.cli.command;

import dev.veracity.core.job.JobRequest;
import picocli.CommandLine.Command;

@Command(
    name = "recall",
    description = "Take back a release that no agent has claimed yet.",
    footer = "  veracity recall calls --all")
public final class RecallCommand extends ActionCommand {
  @Override
  JobRequest request(Session session) {
    return JobRequest.recall();
  }
}
