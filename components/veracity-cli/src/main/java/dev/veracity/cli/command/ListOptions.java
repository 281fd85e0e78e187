package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.request.Request;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** Which entries of a newest-first list to show. */
final class ListOptions {
  @Option(
      names = "--profile",
      paramLabel = "PROFILE",
      order = 10,
      description = "List only those of this profile.")
  @Nullable
  private String profile;

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 11,
      description = "List the newest N. Default: ${DEFAULT-VALUE}.")
  private int limit = 50;

  List<Result> list(Session session, String operation) {
    if (limit < 1) {
      throw new UsageException("--limit must be at least 1.");
    }
    Arguments arguments = profile == null ? Arguments.NONE : session.profile(profile).byName();
    return session.list(operation, arguments.with(Parameter.LIMIT, limit));
  }

  void noteEnd(Session session, int listed) {
    if (listed == 0) {
      session.note("There is nothing to list yet.");
    } else if (listed == Request.MOST_LISTED) {
      session
          .terminal()
          .tell(Style.NOTICE, "A list ends at the newest " + Text.grouped(listed) + ".");
    } else if (listed == limit) {
      session.note("These are the newest " + Text.grouped(limit) + ". For more, raise --limit.");
    }
  }
}
