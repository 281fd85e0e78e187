package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "approve-delete",
    description = "Approve the deletion of records that are marked for it.",
    footer = "  veracity approve-delete calls --where 'state = \"PRE_DELETE\"'")
public final class ApproveDeleteCommand extends ActionCommand {
  public ApproveDeleteCommand() {
    super("approve-delete");
  }
}
