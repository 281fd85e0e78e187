package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "unapprove",
    description = "Take approval from the selected rows, and from those that refer to them.",
    footer = "  veracity unapprove crm --type customer --id 42")
public final class UnapproveCommand extends ActionCommand {
  public UnapproveCommand() {
    super("unapprove");
  }
}
