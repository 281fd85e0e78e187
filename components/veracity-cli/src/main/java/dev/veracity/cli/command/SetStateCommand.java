package dev.veracity.cli.command;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.State;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "set-state",
    description = "Put the selected records in a state.",
    footer = "  veracity set-state calls --id 17,18 --to NEW")
public final class SetStateCommand extends ActionCommand {
  @Option(
      names = "--to",
      paramLabel = "STATE",
      required = true,
      order = 10,
      description = "NEW, UPDATED, PRE_DELETE, REPROCESSED or DELETE_APPROVED.")
  private String state = "";

  @Override
  JobRequest request(Session session) {
    return JobRequest.setState(State.parse(state));
  }
}
