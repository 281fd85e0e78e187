package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.JobView;
import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.store.Job;
import java.util.List;
import picocli.CommandLine.Option;

/** A command that runs one job, and reports its outcome. */
abstract class JobCommand extends Subcommand {
  private static final List<String> OUTCOME =
      List.of("job", "matched", "changed", "skipped", "failed", "valid", "reasons", "samples");

  @Option(
      names = "--background",
      order = 21,
      description = "Leave the job to the running console, and return at once.")
  private boolean background;

  final boolean inBackground() {
    return background;
  }

  /** Counts, says how many there are, and then acts on just those. */
  final Result runJob(Session session, String operation, Arguments arguments, String noun) {
    if (background && !session.goesThroughConsole()) {
      throw new UsageException(
          "--background needs a console that holds the H2 file, to finish the job. Start one with veracity serve, or leave --background out.");
    }
    Result draft = work(session, operation, arguments.with(Parameter.DRAFT, true));
    session
        .terminal()
        .tell(Style.PLAIN, "Acting on " + Text.count(draft.number("matched"), noun) + ".");
    return work(
        session,
        "confirm",
        Arguments.of(Parameter.JOB, draft.number("job")).with(Parameter.BACKGROUND, background));
  }

  static Result work(Session session, String operation, Arguments arguments) {
    return session.work(operation, arguments, ProgressBars.Unit.RECORDS);
  }

  static boolean wasStopped(Result job) {
    Job.Phase phase = Job.Phase.valueOf(job.text("status"));
    return phase == Job.Phase.CANCELLED || phase == Job.Phase.FAILED;
  }

  /** Prints the outcome, and gives its exit status. */
  final int report(Session session, Result job) {
    String id = job.text("job");
    if (background) {
      session.print(job.only(List.of("job", "matched")), "Job " + id + " runs in the console.");
      session.hint("To follow it", "jobs " + id);
      return ExitStatus.DONE;
    }
    return outcome(session, job);
  }

  /** The same for a job that has ended. */
  static int outcome(Session session, Result job) {
    String id = job.text("job");
    session.print(job.only(OUTCOME), () -> new JobView(session.terminal()).outcome(job));
    if (job.has("job") && job.list("reasons").size() > JobView.MAIN_REASONS) {
      session.hint("To see the other reasons", "jobs " + id);
    }
    boolean stopped = wasStopped(job);
    if (stopped) {
      session
          .terminal()
          .tell(
              Style.BAD, "Job " + id + " was stopped before its end: " + job.text("status") + ".");
    }
    return stopped || job.number("failed") > 0 ? ExitStatus.FAILED : ExitStatus.DONE;
  }
}
