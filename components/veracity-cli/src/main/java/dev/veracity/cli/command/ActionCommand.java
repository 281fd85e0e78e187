package dev.veracity.cli.command;

import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A job on a selection of records. */
abstract class ActionCommand extends JobCommand {
  private static final int SAMPLES = 10;

  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--preview",
      order = 20,
      description = "Show what would happen, and change nothing.")
  private boolean preview;

  /** Throws if the command's own options are wrong. */
  abstract JobRequest request(Session session);

  /** Throws if the job must not run. */
  void confirm(Session session, Selection selection) {}

  /** Suggests what to do once the job has changed something. */
  void hint(Session session, Selection selection, Job job) {
    session.hint("To take it back", "undo " + job.id());
  }

  @Override
  protected final int run(Session session) {
    JobRequest request = request(session);
    Selection selection = options.resolveExplicit(session);
    if (preview) {
      int status = report(session, preview(session, selection, request));
      session.note("Nothing was changed. To go ahead, leave out --preview.");
      return status;
    }
    confirm(session, selection);
    JobReport report =
        work(session, (jobs, progress) -> jobs.run(session.caller(), selection, request, progress));
    int status = report(session, report);
    if (report.job().counts().changed() > 0) {
      hint(session, selection, report.job());
    }
    return status;
  }

  static JobReport preview(Session session, Selection selection, JobRequest request) {
    return work(
        session,
        (jobs, progress) -> jobs.preview(session.caller(), selection, request, SAMPLES, progress));
  }
}
