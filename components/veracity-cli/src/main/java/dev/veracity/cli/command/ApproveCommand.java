package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "approve",
    description = "Approve the selected staged rows that have no error.",
    footer = "  veracity approve crm --type country --all")
public final class ApproveCommand extends ActionCommand {
  public ApproveCommand() {
    super("approve");
  }
}
