package dev.veracity.cli.command;

import dev.veracity.core.record.State;
import dev.veracity.core.request.Parameter;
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

  public SetStateCommand() {
    super("set-state");
  }

  @Override
  void check(Session session) {
    State.parse(state);
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return selected.arguments().with(Parameter.TO, state);
  }
}
