package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Parameters;

/** A command about one filter or rule of a profile. */
abstract class SavedCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profile = "";

  @Parameters(index = "1", paramLabel = "NAME", description = "The name that it is saved under.")
  private String name = "";

  final NamedProfile profile(Session session) {
    return session.profile(profile);
  }

  final Arguments named(NamedProfile in) {
    return in.byName().with(Parameter.NAME, name);
  }

  /** {@code kind} is "filter" or "rule". */
  final Result save(
      Session session, String kind, NamedProfile in, Arguments content, boolean replace) {
    // The store refuses this too, but can't name the option.
    if (!replace
        && session.list(kind + "s", in.byName()).stream()
            .anyMatch(saved -> saved.text("name").equals(name))) {
      throw new UsageException(
          "There is a "
              + kind
              + " named '"
              + name
              + "' already. Choose another name, or add --replace.");
    }
    return session.call("save-" + kind, content.with(Parameter.REPLACE, replace));
  }

  final int delete(Session session, String kind) {
    session.print(
        session.call("delete-" + kind, named(profile(session))),
        "Deleted the " + kind + " '" + name + "'.");
    return ExitStatus.DONE;
  }
}
