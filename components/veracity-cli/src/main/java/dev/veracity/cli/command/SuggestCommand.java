package dev.veracity.cli.command;

import static java.util.stream.Collectors.toList;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.view.JobView;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SuggestionView;
import dev.veracity.core.request.Parameter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "suggest",
    description = "Propose rules that would put failing values right, and apply them if asked.",
    footer = {
      "  veracity suggest calls",
      "  veracity suggest calls --where 'hasError(\"TYPE\", \"price\")' --apply"
    })
public final class SuggestCommand extends Subcommand {
  private static final List<String> OUTCOME =
      List.of("job", "matched", "changed", "skipped", "failed", "valid");

  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--apply",
      order = 10,
      description = "Run every listed rule, those with a warning too, as one repair.")
  private boolean apply;

  @Option(
      names = "--preview",
      order = 11,
      description = "Also show what --apply would do, and change nothing.")
  private boolean preview;

  @Override
  protected int run(Session session) {
    Selected selected = options.resolveOrAll(session);
    if (apply || preview) {
      return apply(session, selected);
    }
    List<Result> rules =
        session.workOnMany("suggest", selected.arguments(), ProgressBars.Unit.RECORDS);
    list(session, rules);
    if (!rules.isEmpty()) {
      session.note("Nothing was changed. To run these rules, add --apply.");
    }
    return ExitStatus.DONE;
  }

  private static void list(Session session, List<Result> rules) {
    session.print(rules, () -> new SuggestionView(session.terminal()).list(rules));
    if (rules.isEmpty()) {
      session.note("Nothing to suggest: no rule is sure of the right value for a failing one.");
    }
  }

  private int apply(Session session, Selected selected) {
    Result applied =
        JobCommand.work(
            session, "apply-suggestions", selected.arguments().with(Parameter.PREVIEW, preview));
    List<Result> rules = applied.results("suggestions");
    List<Result> jobs = applied.results("jobs");
    list(
        session,
        rules.stream()
            .map(rule -> rule.with("outcome", jobOf(rule, jobs).only(OUTCOME)))
            .collect(toList()));
    for (Result job : jobs) {
      session.print(List.of(), () -> new JobView(session.terminal()).outcome(job));
      if (!preview && job.number("changed") > 0) {
        session.hint("To take it back", "undo " + job.text("job"));
      }
    }
    boolean failed =
        jobs.stream().anyMatch(job -> job.number("failed") > 0 || JobCommand.wasStopped(job));
    return failed ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  private static Result jobOf(Result rule, List<Result> jobs) {
    return jobs.stream()
        .filter(job -> job.text("type").equals(rule.text("type")))
        .findFirst()
        .orElseThrow();
  }
}
