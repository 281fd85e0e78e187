package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.view.JobView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.store.Job;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "jobs",
    description = "List jobs, show one with its reasons, or cancel one.",
    footer = {"  veracity jobs --profile calls", "  veracity jobs 7 --cancel"})
public final class JobsCommand extends Subcommand {
  @Parameters(paramLabel = "JOB", arity = "0..1", description = "The job to show or cancel.")
  @Nullable
  private Long jobId;

  @Mixin private ListOptions options = new ListOptions();

  @Option(
      names = "--cancel",
      order = 12,
      description = "Stop the job. What it has done stays, and can be undone.")
  private boolean cancel;

  @Override
  protected int run(Session session) {
    if (jobId != null) {
      one(session, jobId);
    } else if (cancel) {
      throw new UsageException("Say which job to cancel, as in: veracity jobs 7 --cancel");
    } else {
      list(session);
    }
    return ExitStatus.DONE;
  }

  private void one(Session session, long id) {
    Jobs jobs = session.operations().jobs();
    JobReport report =
        cancel ? jobs.cancel(session.caller(), id) : jobs.report(session.caller(), id);
    session.print(
        List.of(report.describe()), () -> new JobView(session.terminal()).details(report));
    if (cancel && report.job().phase() != Job.Phase.CANCELLED) {
      session
          .terminal()
          .tell(Style.NOTICE, "Job " + id + " is not running, so there was nothing to cancel.");
    }
  }

  private void list(Session session) {
    List<JobReport> reports =
        options.list(
            session,
            (profile, limit) -> session.operations().jobs().list(session.caller(), profile, limit));
    session.print(
        reports.stream().map(JobReport::describe).collect(Collectors.toList()),
        () -> new JobView(session.terminal()).list(reports));
    options.noteEnd(session, reports.size());
  }
}
