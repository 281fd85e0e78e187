package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.core.job.JobReport;
import java.util.List;

/** What jobs did, or would do. */
public final class JobView {
  private static final List<String> SAMPLES = List.of("ID", "FIELD", "BEFORE", "AFTER", "ERRORS LEFT");
  private static final List<String> REASONS = List.of("OUTCOME", "COUNT", "REASON", "IDS");
  private static final List<String> JOBS =
      List.of("JOB", "ACTION", "PROFILE", "STATUS", "CHANGED", "FAILED", "STARTED", "SKIPPED", "USER", "SELECTION");

  private final Terminal terminal;

  public JobView(Terminal terminal) {
    this.terminal = terminal;
  }

  /** For the command that ran or previewed the job. */
  public void outcome(JobReport report) {
    Result job = new Result(report.describe());
    terminal.line(Style.STRONG, title(job));
    counts(job);
  }

  public void details(JobReport report) {
    Result job = new Result(report.describe());
    terminal.line(Style.STRONG, title(job));
    new Facts(terminal)
        .text("profile", job.text("profile"))
        .text("arguments", job.joined("arguments", "\n"))
        .text("status", job.text("status"))
        .text("user", job.text("user"))
        .text("started", job.time("start_time"))
        .text("ended", job.time("end_time"))
        .print();
    terminal.blank();
    counts(job);
  }

  public void list(List<JobReport> reports) {
    Table table = Table.cutting(terminal, JOBS.indexOf("STARTED"));
    for (JobReport report : reports) {
      Result job = new Result(report.describe());
      table.add(
          JOBS,
          job.get("job"),
          job.get("action"),
          job.get("profile"),
          job.get("status"),
          job.amount("changed"),
          job.amount("failed").in(job.number("failed") > 0 ? Style.BAD : Style.PLAIN),
          job.time("start_time"),
          job.amount("skipped"),
          job.get("user"),
          job.get("selection"));
    }
    table.print();
  }

  private static String title(Result job) {
    String name = job.has("job") ? "Job " + job.text("job") : "Preview";
    return name + ": " + job.text("action") + " " + job.text("selection");
  }

  private void counts(Result job) {
    Facts counts =
        new Facts(terminal)
            .count("matched", job.number("matched"))
            .count("changed", job.number("changed"), Style.GOOD)
            .count("skipped", job.number("skipped"), Style.NOTICE)
            .count("failed", job.number("failed"), Style.BAD);
    if (job.has("valid")) {
      counts.count("now valid", job.number("valid"), Style.GOOD);
    }
    counts.print();
    samples(job.results("samples"));
    reasons(job.results("reasons"));
  }

  private void samples(List<Result> samples) {
    if (samples.isEmpty()) {
      return;
    }
    terminal.heading("The first " + Text.count(samples.size(), "record") + " that would change");
    Table table = Table.wrapping(terminal);
    for (Result sample : samples) {
      Object id = sample.get("id");
      String errors = RecordCells.errors(sample);
      Cell left = errors.isEmpty() ? Cell.of("none").in(Style.GOOD) : Cell.of(errors).in(Style.NOTICE);
      for (Result change : sample.results("changes")) {
        table.add(
            SAMPLES,
            id,
            change.get("field"),
            Cell.of(RecordCells.changed(change.get("before"))).in(Style.BAD),
            Cell.of(RecordCells.changed(change.get("after"))).in(Style.GOOD),
            left);
        id = null;
        left = Cell.of("");
      }
    }
    table.print();
  }

  private void reasons(List<Result> reasons) {
    if (reasons.isEmpty()) {
      return;
    }
    terminal.blank();
    Table table = Table.wrapping(terminal);
    for (Result reason : reasons) {
      boolean failed = reason.text("outcome").equals("failed");
      boolean more = reason.number("count") > reason.list("ids").size();
      table.add(
          REASONS,
          Cell.of(reason.get("outcome")).in(failed ? Style.BAD : Style.NOTICE),
          reason.amount("count"),
          reason.get("reason"),
          reason.joined("ids", ", ") + (more ? ", …" : ""));
    }
    table.print();
  }
}
