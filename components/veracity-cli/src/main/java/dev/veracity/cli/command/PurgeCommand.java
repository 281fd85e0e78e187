package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "purge",
    description = "Erase what the profile's retention no longer keeps, with no undo.",
    footer = "  veracity purge calls --preview")
public final class PurgeCommand extends Subcommand {
  @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profile = "";

  @Option(names = "--preview", order = 10, description = "Only count them.")
  private boolean preview;

  @Override
  protected int run(Session session) {
    Arguments arguments = session.profile(profile).withVersion();
    Result due =
        session.work("purge", arguments.with(Parameter.PREVIEW, true), ProgressBars.Unit.RECORDS);
    if (preview) {
      session.print(due, "A purge would erase " + counts(due));
      session.note("Nothing was changed. To go ahead, leave out --preview.");
    } else {
      session.terminal().tell(Style.PLAIN, "Acting on " + counts(due));
      Result erased = session.work("purge", arguments, ProgressBars.Unit.RECORDS);
      session.print(erased, "Erased " + counts(erased));
    }
    return ExitStatus.DONE;
  }

  private static String counts(Result purge) {
    return Text.count(purge.number("records"), "record")
        + " and "
        + Text.count(purge.number("batches"), "batch")
        + (purge.has("keys") ? ", and " + Text.count(purge.number("keys"), "duplicate key") : "")
        + ".";
  }
}
