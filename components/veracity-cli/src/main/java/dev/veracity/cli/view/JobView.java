package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What jobs did, or would do. */
public final class JobView {
  /** How many reasons an outcome lists. A reason that quotes a value can be one of a hundred. */
  public static final int MAIN_REASONS = 8;

  private static final List<String> SAMPLES =
      List.of("ID", "FIELD", "BEFORE", "AFTER", "ERRORS LEFT");
  private static final List<String> REASONS = List.of("OUTCOME", "COUNT", "REASON", "IDS");
  private static final List<String> JOBS =
      List.of(
          "JOB",
          "ACTION",
          "PROFILE",
          "STATUS",
          "CHANGED",
          "SKIPPED",
          "FAILED",
          "STARTED",
          "USER",
          "SELECTION");

  private final Terminal terminal;

  public JobView(Terminal terminal) {
    this.terminal = terminal;
  }

  /** For the command that ran or previewed the job. */
  public void outcome(Result job) {
    terminal.line(Style.STRONG, title(job));
    counts(job);
    samples(job.results("samples"));
    reasons(job.results("reasons"), MAIN_REASONS);
  }

  public void details(Result job) {
    terminal.line(Style.STRONG, title(job));
    new Facts(terminal)
        .text("profile", job.text("profile"))
        .text("arguments", job.joined("arguments", "\n"))
        .text("status", job.text("status"))
        .text("pace", pace(job))
        .text("automatic rule", job.text("rule"))
        .text("user", job.text("user"))
        .text("started", job.time("start_time"))
        .text("ended", job.time("end_time"))
        .print();
    terminal.blank();
    counts(job);
    if (job.has("delivery")) {
      delivery(job.part("delivery"));
    }
    reasons(job.results("reasons"), Integer.MAX_VALUE);
    if (job.has("notice")) {
      terminal.blank();
      terminal.line(Style.NOTICE, job.text("notice"));
    }
  }

  private static String pace(Result job) {
    List<String> parts = new ArrayList<>();
    if (job.has("trial")) {
      parts.add("a trial of " + job.text("trial") + " that takes " + job.text("min_success") + "%");
    }
    if (job.has("rate")) {
      parts.add(job.text("rate") + " a second");
    }
    return String.join(", ", parts);
  }

  private void delivery(Result delivery) {
    terminal.blank();
    Facts facts =
        new Facts(terminal)
            .count("delivered", delivery.number("delivered"), Style.GOOD)
            .count("failed again", delivery.number("failed_again"), Style.BAD)
            .count("waiting", delivery.number("waiting"), Style.NOTICE);
    for (String rare : List.of("not_released", "recalled", "deleted")) {
      if (delivery.number(rare) > 0) {
        facts.count(rare.replace('_', ' '), delivery.number(rare));
      }
    }
    facts.print();
  }

  public void list(List<Result> jobs) {
    Table table = Table.cutting(terminal, JOBS.indexOf("STARTED"));
    for (Result job : jobs) {
      table.add(
          JOBS,
          job.get("job"),
          job.get("action"),
          job.get("profile"),
          job.get("status"),
          job.amount("changed"),
          job.amount("skipped"),
          job.amount("failed").in(job.number("failed") > 0 ? Style.BAD : Style.PLAIN),
          job.time("start_time"),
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
      Cell left =
          errors.isEmpty() ? Cell.of("none").in(Style.GOOD) : Cell.of(errors).in(Style.NOTICE);
      if (sample.list("changes").isEmpty()) {
        table.add(SAMPLES, id, "(same values)", "", "", left);
      }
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

  /** Failures come first, and then the commonest. */
  private void reasons(List<Result> reasons, int limit) {
    if (reasons.isEmpty()) {
      return;
    }
    terminal.blank();
    Table table = Table.wrapping(terminal);
    List<Result> sorted = new ArrayList<>(reasons);
    sorted.sort(
        Comparator.comparing((Result reason) -> reason.text("outcome"))
            .thenComparingLong(reason -> -reason.number("count")));
    int listed = Math.min(limit, sorted.size());
    for (Result reason : sorted.subList(0, listed)) {
      boolean more = reason.number("count") > reason.list("ids").size();
      table.add(
          REASONS,
          RemarkView.outcome(reason),
          reason.amount("count"),
          reason.get("reason"),
          reason.joined("ids", ", ") + (more ? ", …" : ""));
    }
    table.print();
    long rest = sorted.stream().skip(listed).mapToLong(reason -> reason.number("count")).sum();
    if (rest > 0) {
      terminal.line("… and " + Text.grouped(rest) + " more, for other reasons.");
    }
  }
}
