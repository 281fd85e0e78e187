package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SearchView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "search",
    description = "List or count records.",
    footer = "  veracity search calls --where 'hasError(\"TYPE\", \"price\")' --limit 20")
public final class SearchCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Mixin private ViewOptions view = new ViewOptions();

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 12,
      description = "Show at most this many. Default: all.")
  private long limit = Long.MAX_VALUE;

  @Option(
      names = "--offset",
      paramLabel = "N",
      order = 13,
      description = "Pass over the first N matches.")
  private long offset;

  @Option(names = "--count", order = 14, description = "Print only the number of matches.")
  private boolean count;

  @Override
  protected int run(Session session) {
    if (limit < 1 || offset < 0) {
      throw new UsageException(
          limit < 1 ? "--limit must be at least 1." : "--offset must be 0 or more.");
    }
    view.check(session);
    Selected selected = options.resolve(session);
    Arguments arguments =
        view.addTo(selected.arguments())
            .with(Parameter.LIMIT, limit)
            .with(Parameter.OFFSET, offset);
    if (count) {
      Result matches = session.call("count", selected.arguments());
      session.print(matches, Text.count(matches.number("count"), selected.noun()));
    } else if (session.json()) {
      session.stream("search", arguments, session.terminal()::json);
    } else {
      show(session, selected, arguments);
    }
    return ExitStatus.DONE;
  }

  private void show(Session session, Selected selected, Arguments arguments) {
    SearchView table =
        new SearchView(
            session.terminal(), selected.batches(), view.hasFields() || selected.filterHasFields());
    session.stream("search", arguments, table);
    long shown = table.finish();
    session.note(
        Text.count(shown, selected.noun())
            + (offset > 0 ? " after the first " + Text.grouped(offset) : "")
            + (shown == limit ? ", which is the limit." : "."));
    if (!table.leftOut().isEmpty()) {
      session.note(
          "No room for "
              + String.join(", ", table.leftOut())
              + ". Choose with --fields, or use show ID.");
    }
  }
}
