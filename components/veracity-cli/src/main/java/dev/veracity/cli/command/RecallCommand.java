package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "recall",
    description = "Take back a release that no agent has claimed yet.",
    footer = "  veracity recall calls --all")
public final class RecallCommand extends ActionCommand {
  public RecallCommand() {
    super("recall");
  }
}
