package dev.veracity.cli.command;

import picocli.CommandLine.Command;

@Command(
    name = "validate",
    description = "Check the selected rows again, with today's transforms and references.",
    footer = "  veracity validate crm --type customer --all")
public final class ValidateCommand extends ActionCommand {
  public ValidateCommand() {
    super("validate");
  }
}
