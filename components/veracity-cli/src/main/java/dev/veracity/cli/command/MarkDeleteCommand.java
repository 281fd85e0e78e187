package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "mark-delete",
    description = "Propose the selected records for deletion.",
    footer = "  veracity mark-delete calls --where 'payload.callee is empty'")
public final class MarkDeleteCommand extends ActionCommand {
  public MarkDeleteCommand() {
    super("mark-delete");
  }
}
