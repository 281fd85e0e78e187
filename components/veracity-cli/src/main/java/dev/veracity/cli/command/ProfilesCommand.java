package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SummaryView;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "profiles",
    description = "List the store's profiles, with their totals.",
    footer = "  veracity profiles")
public final class ProfilesCommand extends Subcommand {
  @Override
  protected int run(Session session) {
    List<Result> profiles = session.list("profiles", Arguments.NONE);
    session.print(profiles, () -> new SummaryView(session.terminal()).profiles(profiles));
    if (profiles.isEmpty()) {
      session.note(
          "There is no profile yet. Ingesting a file with a profile's YAML file adds one.");
    }
    return ExitStatus.DONE;
  }
}
