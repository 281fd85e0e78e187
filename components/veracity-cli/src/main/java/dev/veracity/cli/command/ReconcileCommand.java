package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.BalanceView;
import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reconcile",
    description = "Check that every row read from a file or topic is accounted for.",
    footer = {"  veracity reconcile calls", "  veracity reconcile calls --source june.csv"})
public final class ReconcileCommand extends Subcommand {
  @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profile = "";

  @Option(
      names = "--source",
      paramLabel = "NAME",
      order = 10,
      description = "Only this file or topic.")
  @Nullable
  private String source;

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 11,
      description =
          "List N: first those that don't add up, then the newest. Default: ${DEFAULT-VALUE}.")
  private int limit = 50;

  @Override
  protected int run(Session session) {
    List<Result> balances =
        session.list(
            "reconcile",
            session
                .profile(profile)
                .byName()
                .with(Parameter.SOURCE, source)
                .with(Parameter.LIMIT, limit));
    session.print(balances, () -> BalanceView.print(session.terminal(), balances));
    if (balances.stream().anyMatch(balance -> balance.number("difference") != 0)) {
      session.terminal().tell(Style.BAD, "It does not add up: see the column DIFFERENCE.");
      return ExitStatus.FAILED;
    }
    session.note(
        balances.isEmpty() ? "No file or topic has been read yet." : "Every row is accounted for.");
    if (source == null && balances.size() == limit) {
      session.note("These are the newest " + Text.grouped(limit) + ". For more, raise --limit.");
    }
    return ExitStatus.DONE;
  }
}
