package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.SearchView;
import dev.veracity.core.search.Search;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
    name = "search",
    description = "List or count records.",
    footer = "  veracity search calls --where 'hasError(\"TYPE\", \"price\")' --limit 20")
public final class SearchCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--fields",
      paramLabel = "A,B",
      order = 10,
      description = "Show only these expressions, such as id,payload.price.")
  @Nullable
  private String fields;

  @Option(
      names = "--sort",
      paramLabel = "A,B",
      order = 11,
      parameterConsumer = NextArgument.class,
      description = "Sort by these expressions; -A sorts downwards. Default: id.")
  @Nullable
  private String sort;

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 12,
      description = "Show at most this many. Default: all.")
  private long limit = Long.MAX_VALUE;

  @Option(names = "--count", order = 13, description = "Print only the number of matches.")
  private boolean count;

  @Override
  protected int run(Session session) {
    View view = new View(View.split(fields), View.split(sort), limit);
    view.fields().forEach(session::expression);
    view.sort().forEach(key -> session.expression(key.startsWith("-") ? key.substring(1) : key));
    Selection selection = options.resolve(session);
    Search search = session.operations().search();
    Terminal terminal = session.terminal();
    if (count) {
      long matches = search.count(session.caller(), selection);
      session.print(
          List.of(Map.of("count", matches)),
          () -> terminal.line(Text.count(matches, SelectionOptions.noun(selection))));
    } else if (session.json()) {
      search.find(session.caller(), selection, view, terminal::json);
    } else {
      show(session, selection, view);
    }
    return ExitStatus.DONE;
  }

  private void show(Session session, Selection selection, View view) {
    SearchView table =
        new SearchView(session.terminal(), selection.inputType(), !view.fields().isEmpty());
    session.operations().search().find(session.caller(), selection, view, table);
    long shown = table.finish();
    String total = Text.count(shown, SelectionOptions.noun(selection));
    session.note(total + (shown == limit ? ", which is the limit." : "."));
    if (!table.leftOut().isEmpty()) {
      session.note(
          "No room for "
              + String.join(", ", table.leftOut())
              + ". Choose with --fields, or use show ID.");
    }
  }

  /** Takes a key such as {@code -header.size}, which would be mistaken for the option -h. */
  static final class NextArgument implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
      if (arguments.isEmpty() || arguments.peek().startsWith("--")) {
        throw new ParameterException(command.commandLine(), "--sort needs a value, such as -id");
      }
      option.setValue(arguments.pop());
    }
  }
}
