package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.JobView;
import dev.veracity.cli.view.RemarkView;
import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.store.Job;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "jobs",
    description = "List jobs, show one with its reasons, or cancel one.",
    footer = {
      "  veracity jobs --profile calls",
      "  veracity jobs 7 --failures",
      "  veracity jobs 7 --cancel"
    })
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

  @Option(
      names = "--failures",
      order = 13,
      description = "List every record that the job failed on or skipped, with the reason.")
  private boolean failures;

  @Override
  protected int run(Session session) {
    if (cancel && failures) {
      throw new UsageException("--cancel can't go with --failures. Leave one of them out.");
    }
    if (jobId == null && (cancel || failures)) {
      throw new UsageException(
          "Say which job, as in: veracity jobs 7 " + (cancel ? "--cancel" : "--failures"));
    }
    if (jobId == null) {
      List<Result> jobs = options.list(session, "jobs");
      session.print(jobs, () -> new JobView(session.terminal()).list(jobs));
      options.noteEnd(session, jobs.size());
    } else if (failures) {
      failures(session, jobId);
    } else {
      one(session, jobId);
    }
    return ExitStatus.DONE;
  }

  private void one(Session session, long id) {
    Result job = session.call(cancel ? "cancel" : "job", Arguments.of(Parameter.JOB, id));
    session.print(job, () -> new JobView(session.terminal()).details(job));
    if (cancel && !job.text("status").equals(Job.Phase.CANCELLED.name())) {
      session
          .terminal()
          .tell(Style.NOTICE, "Job " + id + " is not running, so there was nothing to cancel.");
    }
  }

  private static void failures(Session session, long id) {
    RemarkView table = new RemarkView(session.terminal());
    session.stream(
        "remarks",
        Arguments.of(Parameter.JOB, id),
        session.json() ? session.terminal()::json : table);
    session.note(
        "Job " + id + " failed on or skipped " + Text.count(table.finish(), "record") + ".");
  }
}
