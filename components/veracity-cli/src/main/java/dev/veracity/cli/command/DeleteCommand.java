package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "delete",
    description = "Erase the selected records and their history, with no undo.",
    footer = "  veracity delete calls --where 'state = \"DELETE_APPROVED\"' --yes")
public final class DeleteCommand extends ActionCommand {
  @Option(
      names = "--yes",
      order = 10,
      description = "Go ahead. Without it, the records are only counted.")
  private boolean yes;

  public DeleteCommand() {
    super("delete");
  }

  @Override
  void confirm(Session session, Selected selected) {
    if (!yes) {
      long count = preview(session, selected).number("changed");
      throw new UsageException(
          "This would erase "
              + Text.count(count, selected.noun())
              + ", with no undo. Add --yes to go ahead.");
    }
  }

  @Override
  void hint(Session session, Selected selected, Result job) {
    // There is no undo to suggest.
  }
}
