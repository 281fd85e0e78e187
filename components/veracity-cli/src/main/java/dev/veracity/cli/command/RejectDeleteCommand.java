package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "reject-delete",
    description = "Give records that are marked for deletion back to the operators.",
    footer = "  veracity reject-delete calls --id 17,18")
public final class RejectDeleteCommand extends ActionCommand {
  public RejectDeleteCommand() {
    super("reject-delete");
  }
}
