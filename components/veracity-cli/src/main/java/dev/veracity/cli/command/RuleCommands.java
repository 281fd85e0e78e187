package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SavedView;
import dev.veracity.core.request.Parameter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of {@code veracity rule}. */
public final class RuleCommands {
  private static final String KIND = "rule";

  private RuleCommands() {}

  public static List<Subcommand> all() {
    return List.of(
        new Listing(),
        new Show(),
        new Save(),
        new Delete(),
        new AutomationCommands.Automate(),
        new AutomationCommands.Listing(),
        new AutomationCommands.Stop());
  }

  private static int print(Session session, Result rule) {
    session.print(rule, () -> new SavedView(session.terminal()).rule(rule));
    return ExitStatus.DONE;
  }

  @Command(
      name = "list",
      description = "List a profile's rules.",
      footer = "  veracity rule list calls")
  static final class Listing extends Subcommand {
    @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
    private String profile = "";

    @Override
    protected int run(Session session) {
      List<Result> rules = session.list("rules", session.profile(profile).byName());
      session.print(rules, () -> new SavedView(session.terminal()).rules(rules));
      if (rules.isEmpty()) {
        session.note("There is no rule yet. The command rule save adds one.");
      }
      return ExitStatus.DONE;
    }
  }

  @Command(
      name = "show",
      description = "Show one rule.",
      footer = "  veracity rule show calls tidy")
  static final class Show extends SavedCommand {
    @Override
    protected int run(Session session) {
      return print(session, session.call(KIND, named(profile(session))));
    }
  }

  @Command(
      name = "save",
      description = "Save repair steps under a name. With --rule, they include another rule's.",
      footer = {
        "  veracity rule save calls tidy --apply plan=trim --apply currency=upperCase",
        "  veracity rule save calls tidier --rule tidy --apply price=round:2"
      })
  static final class Save extends SavedCommand {
    @Mixin private StepOptions steps = new StepOptions();

    @Option(names = "--replace", order = 20, description = "Replace the rule of that name.")
    private boolean replace;

    @Override
    protected int run(Session session) {
      steps.check(session);
      NamedProfile profile = profile(session);
      return print(
          session,
          save(
              session,
              KIND,
              profile,
              named(profile).with(Parameter.STEPS, steps.resolve(session, profile)),
              replace));
    }
  }

  @Command(
      name = "delete",
      description = "Delete a rule.",
      footer = "  veracity rule delete calls tidy")
  static final class Delete extends SavedCommand {
    @Override
    protected int run(Session session) {
      return delete(session, KIND);
    }
  }
}
