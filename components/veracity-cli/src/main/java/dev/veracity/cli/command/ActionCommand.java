package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.store.Job;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A job on a selection of records. */
abstract class ActionCommand extends JobCommand {
  private final String operation;

  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--preview",
      order = 20,
      description = "Show what would happen, and change nothing.")
  private boolean preview;

  ActionCommand(String operation) {
    this.operation = operation;
  }

  /** Throws if the command's own options are wrong. The store is not open yet. */
  void check(Session session) {}

  /** Those of the selection, with the command's own. */
  Arguments arguments(Session session, Selected selected) {
    return selected.arguments();
  }

  /** Throws if the job must not run. */
  void confirm(Session session, Selected selected) {}

  /** Suggests what to do once the job has changed something. */
  void hint(Session session, Selected selected, Result job) {
    if (Job.Phase.valueOf(job.text("status")).isUnderWay()) {
      session.note(
          "The rest are released by a running server or Camel application, or after each collect.");
      session.hint("To follow it", "jobs " + job.text("job"));
    } else {
      session.hint("To take it back", "undo " + job.text("job"));
    }
  }

  @Override
  protected final int run(Session session) {
    if (preview && inBackground()) {
      throw new UsageException("--preview can't go with --background. Leave one of them out.");
    }
    check(session);
    Selected selected = options.resolveExplicit(session);
    if (preview) {
      int status = report(session, preview(session, selected));
      session.note("Nothing was changed. To go ahead, leave out --preview.");
      return status;
    }
    confirm(session, selected);
    Result job = runJob(session, operation, arguments(session, selected), selected.noun());
    int status = report(session, job);
    if (!inBackground() && job.number("changed") > 0) {
      hint(session, selected, job);
    }
    return status;
  }

  final Result preview(Session session, Selected selected) {
    return work(session, operation, arguments(session, selected).with(Parameter.PREVIEW, true));
  }
}
