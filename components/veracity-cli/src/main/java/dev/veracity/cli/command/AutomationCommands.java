package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SavedView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of {@code veracity rule} that are about automatic rules. */
final class AutomationCommands {
  private AutomationCommands() {}

  @Command(
      name = "automate",
      description = "Repair and release records by a saved rule as they arrive, or retry them.",
      footer = {
        "  veracity rule automate calls tidy --where 'hasError(\"VALUE\", \"currency\")'",
        "  veracity rule automate orders timeouts --retry --delay 30s \\",
        "      --where 'error_code = \"SocketTimeoutException\"'"
      })
  static final class Automate extends SavedCommand {
    @Mixin private ConditionOptions conditions = new ConditionOptions();

    @Option(names = "--all", order = 4, description = "Select everything that arrives.")
    private boolean all;

    @Option(
        names = "--retry",
        order = 10,
        description = "Only release them again, after a delay. It needs no saved rule.")
    private boolean retry;

    @Option(
        names = "--attempts",
        paramLabel = "N",
        order = 11,
        description =
            "How often it may release one record, up to 20. Default: 1, or 5 for a retry.")
    @Nullable
    private Long attempts;

    @Option(
        names = "--delay",
        paramLabel = "AGE",
        order = 12,
        description = "The wait before a retry, such as 30s. It doubles each time. Default: 1m.")
    @Nullable
    private String delay;

    @Option(
        names = "--backlog",
        order = 13,
        description = "Also take the records that have arrived already.")
    private boolean backlog;

    @Override
    protected int run(Session session) {
      if (all == conditions.narrows()) {
        throw new UsageException("Say what it acts on, with either --where or --filter, or --all.");
      }
      conditions.check(session);
      NamedProfile profile = profile(session);
      Selected selected = conditions.resolve(session, profile, profile.withVersion());
      Result rule =
          session.call(
              "save-automation",
              conditions
                  .addTo(named(selected.profile()))
                  .with(Parameter.ALL, all)
                  .with(Parameter.RETRY, retry)
                  .with(Parameter.ATTEMPTS, attempts)
                  .with(Parameter.DELAY, delay)
                  .with(Parameter.BACKLOG, backlog));
      session.print(rule, () -> new SavedView(session.terminal()).automations(List.of(rule)));
      session.note("It runs while veracity serve or a Camel application has the store open.");
      return ExitStatus.DONE;
    }
  }

  @Command(
      name = "automatic",
      description = "List a profile's automatic rules.",
      footer = "  veracity rule automatic calls")
  static final class Listing extends Subcommand {
    @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
    private String profile = "";

    @Override
    protected int run(Session session) {
      List<Result> rules = session.list("automations", session.profile(profile).byName());
      session.print(rules, () -> new SavedView(session.terminal()).automations(rules));
      if (rules.isEmpty()) {
        session.note("No rule is automatic yet. The command rule automate makes one so.");
      }
      return ExitStatus.DONE;
    }
  }

  @Command(
      name = "stop",
      description = "Switch an automatic rule off. The saved rule stays.",
      footer = "  veracity rule stop calls tidy")
  static final class Stop extends SavedCommand {
    @Override
    protected int run(Session session) {
      Result rule = session.call("delete-automation", named(profile(session)));
      session.print(rule, "The rule '" + rule.text("name") + "' is no longer automatic.");
      return ExitStatus.DONE;
    }
  }
}
