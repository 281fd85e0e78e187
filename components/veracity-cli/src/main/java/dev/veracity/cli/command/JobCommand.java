package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.view.JobView;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.store.Job;
import dev.veracity.core.work.Progress;
import java.util.List;
import java.util.function.BiFunction;

/** A command that runs one job, and reports its outcome. */
abstract class JobCommand extends Subcommand {
  /** Runs the work under a progress bar, which is gone before anything is printed. */
  static JobReport work(Session session, BiFunction<Jobs, Progress, JobReport> work) {
    Jobs jobs = session.operations().jobs();
    try (ProgressBars progress = session.terminal().progress(ProgressBars.Unit.RECORDS)) {
      return work.apply(jobs, progress);
    }
  }

  /** Prints the outcome, and gives its exit status. */
  static int report(Session session, JobReport report) {
    Job job = report.job();
    session.print(List.of(report.toMap()), () -> new JobView(session.terminal()).outcome(report));
    if (job.id() != 0 && report.reasons().size() > JobView.MAIN_REASONS) {
      session.hint("To see the other reasons", "jobs " + job.id());
    }
    boolean stopped = job.phase() == Job.Phase.CANCELLED || job.phase() == Job.Phase.FAILED;
    if (stopped) {
      session
          .terminal()
          .tell(Style.BAD, "Job " + job.id() + " was stopped before its end: " + job.phase() + ".");
    }
    return stopped || job.counts().failed() > 0 ? ExitStatus.FAILED : ExitStatus.DONE;
  }
}
