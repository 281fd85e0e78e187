package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SavedView;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of {@code veracity filter}. */
public final class FilterCommands {
  private static final String KIND = "filter";

  private FilterCommands() {}

  public static List<Subcommand> all() {
    return List.of(new Listing(), new Show(), new Save(), new Delete());
  }

  private static int print(Session session, Result filter) {
    session.print(filter, () -> new SavedView(session.terminal()).filter(filter));
    return ExitStatus.DONE;
  }

  @Command(
      name = "list",
      description = "List a profile's filters.",
      footer = "  veracity filter list calls")
  static final class Listing extends Subcommand {
    @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
    private String profile = "";

    @Override
    protected int run(Session session) {
      List<Result> filters = session.list("filters", session.profile(profile).byName());
      session.print(filters, () -> new SavedView(session.terminal()).filters(filters));
      if (filters.isEmpty()) {
        session.note("There is no filter yet. The command filter save adds one.");
      }
      return ExitStatus.DONE;
    }
  }

  @Command(
      name = "show",
      description = "Show one filter.",
      footer = "  veracity filter show calls dear")
  static final class Show extends SavedCommand {
    @Override
    protected int run(Session session) {
      return print(session, session.call(KIND, named(profile(session))));
    }
  }

  @Command(
      name = "save",
      description = "Save a search under a name.",
      footer = "  veracity filter save calls dear --where 'payload.price > 100' --sort -id")
  static final class Save extends SavedCommand {
    @Mixin private ConditionOptions conditions = new ConditionOptions();
    @Mixin private ViewOptions view = new ViewOptions();

    @Option(names = "--replace", order = 20, description = "Replace the filter of that name.")
    private boolean replace;

    @Override
    protected int run(Session session) {
      conditions.check(session);
      view.check(session);
      NamedProfile profile = profile(session);
      return print(
          session,
          save(session, KIND, profile, view.addTo(conditions.addTo(named(profile))), replace));
    }
  }

  @Command(
      name = "delete",
      description = "Delete a filter.",
      footer = "  veracity filter delete calls dear")
  static final class Delete extends SavedCommand {
    @Override
    protected int run(Session session) {
      return delete(session, KIND);
    }
  }
}
