package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.StagingView;
import dev.veracity.cli.view.SummaryView;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "summary",
    description = "Count records and batches by state and error, or in groups of your own.",
    footer = {
      "  veracity summary calls",
      "  veracity summary calls --by payload.currency --sum payload.price"
    })
public final class SummaryCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--by",
      paramLabel = "A,B",
      order = 10,
      description = "Group by these expressions.")
  @Nullable
  private String by;

  @Option(
      names = "--sum",
      paramLabel = "EXPR",
      order = 11,
      description = "Add this up in each group, where it is a number.")
  @Nullable
  private String sum;

  @Override
  protected int run(Session session) {
    if (by == null && sum == null) {
      overview(session, options.resolve(session));
    } else {
      groups(session);
    }
    return ExitStatus.DONE;
  }

  private void groups(Session session) {
    List<String> keys = View.split(by);
    keys.forEach(session::checkExpression);
    if (sum != null) {
      session.checkExpression(sum);
    }
    List<Result> groups =
        session.list(
            "groups",
            options.resolve(session).arguments().with(Parameter.BY, keys).with(Parameter.SUM, sum));
    session.print(groups, () -> new SummaryView(session.terminal()).groups(groups));
    if (groups.isEmpty()) {
      session.note("Nothing matches.");
    }
    long left =
        sum == null ? 0 : groups.stream().mapToLong(each -> each.number("not_summed")).sum();
    if (left > 0) {
      session.note("The sums leave out " + Text.count(left, "value") + ": empty, or not a number.");
    }
  }

  private static void overview(Session session, Selected selected) {
    Result summary = session.call("summary", selected.arguments());
    session.print(
        summary,
        () -> {
          part(session, selected, summary);
          if (!selected.batches() && summary.has("batches")) {
            staging(session, selected, summary);
            session.terminal().blank();
            part(session, Selected.all(selected.profile(), true), summary);
          }
        });
  }

  private static void staging(Session session, Selected selected, Result summary) {
    if (summary.part(selected.plural()).has("staged")) {
      session.terminal().blank();
      new StagingView(session.terminal())
          .progress(session.call("staging", selected.profile().withVersion()));
    }
  }

  private static void part(Session session, Selected part, Result summary) {
    Result overview = summary.part(part.plural());
    new SummaryView(session.terminal()).overview(summary.text("profile"), part.noun(), overview);
    overview.results("errors").stream()
        .filter(error -> error.has("cause"))
        .findFirst()
        .ifPresent(
            error ->
                session.hint(
                    "To select a cause, give its code and message",
                    "search "
                        + part.words()
                        + " --where '"
                        + error.text("where").replace("'", "'\\''")
                        + "'"));
    Released.hint(session, part, overview);
  }
}
