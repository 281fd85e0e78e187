package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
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

  @Override
  JobRequest request(Session session) {
    return JobRequest.delete();
  }

  @Override
  void confirm(Session session, Selection selection) {
    if (!yes) {
      long count = preview(session, selection, request(session)).job().counts().changed();
      throw new UsageException(
          "This would erase "
              + Text.count(count, SelectionOptions.noun(selection))
              + ", with no undo. Add --yes to go ahead.");
    }
  }

  @Override
  void hint(Session session, Selection selection, Job job) {
    // There is no undo to suggest.
  }
}
