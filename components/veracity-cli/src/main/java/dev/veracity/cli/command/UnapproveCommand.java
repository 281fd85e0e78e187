package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;

@Command(
    name = "unapprove",
    description = "Take approval from the selected rows, and from those that refer to them.",
    footer = "  veracity unapprove crm --type customer --id 42")
public final class UnapproveCommand extends ActionCommand {
  private static final String NOT_VALIDATED = "data_status = \"NOT_VALIDATED\"";

  public UnapproveCommand() {
    super("unapprove");
  }

  /** The job's counts leave out the rows that referred to the selected ones. */
  @Override
  void hint(Session session, Selected selected, Result job) {
    super.hint(session, selected, job);
    Arguments waiting =
        Selected.all(selected.profile(), false).arguments().with(Parameter.WHERE, NOT_VALIDATED);
    long rows = session.call("count", waiting).number("count");
    if (rows > 0) {
      session.hint(
          "To see the " + Text.count(rows, "row") + " that must be validated again",
          "search " + selected.profile().name() + " --where '" + NOT_VALIDATED + "'");
    }
  }
}
