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
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "jobs",
    description = "List jobs, or show, pause, resume or cancel one.",
    footer = {
      "  veracity jobs --profile calls",
      "  veracity jobs 7 --failures",
      "  veracity jobs 7 --cancel"
    })
public final class JobsCommand extends Subcommand {
  @Parameters(paramLabel = "JOB", arity = "0..1", description = "The job to show or control.")
  @Nullable
  private Long jobId;

  @Mixin private ListOptions options = new ListOptions();

  @Option(
      names = "--cancel",
      order = 12,
      description = "Stop the job, and recall what it released that still waits.")
  private boolean cancel;

  @Option(names = "--pause", order = 14, description = "Release no more until it is resumed.")
  private boolean pause;

  @Option(
      names = "--resume",
      order = 15,
      description = "Go on with a release that is paused, or held by its failed trial.")
  private boolean resume;

  @Option(
      names = "--failures",
      order = 13,
      description = "List every record that the job failed on or skipped, with the reason.")
  private boolean failures;

  @Override
  protected int run(Session session) {
    List<String> verbs = verbs();
    if (verbs.size() > 1) {
      throw new UsageException(
          "--" + verbs.get(0) + " can't go with --" + verbs.get(1) + ". Leave one of them out.");
    }
    if (jobId == null && !verbs.isEmpty()) {
      throw new UsageException("Say which job, as in: veracity jobs 7 --" + verbs.get(0));
    }
    if (jobId == null) {
      List<Result> jobs = options.list(session, "jobs");
      session.print(jobs, () -> new JobView(session.terminal()).list(jobs));
      options.noteEnd(session, jobs.size());
    } else if (failures) {
      failures(session, jobId);
    } else {
      one(session, verbs.isEmpty() ? "job" : verbs.get(0), jobId);
    }
    return ExitStatus.DONE;
  }

  private List<String> verbs() {
    return Map.of("cancel", cancel, "failures", failures, "pause", pause, "resume", resume)
        .entrySet()
        .stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .sorted()
        .collect(Collectors.toList());
  }

  private void one(Session session, String operation, long id) {
    Result job = session.call(operation, Arguments.of(Parameter.JOB, id));
    session.print(job, () -> new JobView(session.terminal()).details(job));
    boolean recalled = job.has("delivery") && job.part("delivery").number("recalled") > 0;
    if (cancel && !recalled && !job.text("status").equals(Job.Phase.CANCELLED.name())) {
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
