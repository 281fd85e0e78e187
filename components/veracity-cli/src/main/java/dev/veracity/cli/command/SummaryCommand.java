package dev.veracity.cli.command;

import dev.veracity.cli.view.SummaryView;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "summary",
    description = "Count records and batches by state and error, or in groups of your own.",
    footer = {
      "  veracity summary calls",
      "  veracity summary calls --by payload.currency --sum payload.price"
    })
public final class SummaryCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--by",
      paramLabel = "A,B",
      order = 10,
      description = "Group by these expressions.")
  @Nullable
  private String by;

  @Option(
      names = "--sum",
      paramLabel = "EXPR",
      order = 11,
      description = "Add this up in each group, where it is a number.")
  @Nullable
  private String sum;

  @Override
  protected int run(Session session) {
    if (by == null && sum == null) {
      overview(session, options.resolve(session));
    } else {
      groups(session);
    }
    return ExitStatus.DONE;
  }

  private void groups(Session session) {
    List<Expression> keys =
        View.split(by).stream().map(session::expression).collect(Collectors.toList());
    Expression amount = sum == null ? null : session.expression(sum);
    Selection selection = options.resolve(session);
    List<Map<String, Object>> groups =
        session.operations().summary().groups(session.caller(), selection, keys, amount);
    session.print(groups, () -> new SummaryView(session.terminal()).groups(groups));
    if (groups.isEmpty()) {
      session.note("Nothing matches.");
    }
  }

  /** A selection is of records or of batches. With none, both are shown. */
  private void overview(Session session, Selection selection) {
    Map<String, Selection> parts = new LinkedHashMap<>();
    boolean records = selection.inputType() == InputType.UDR;
    parts.put(records ? "records" : "batches", selection);
    if (records && !options.narrows()) {
      parts.put(
          "batches",
          Selection.all(selection.profile(), InputType.BATCH).ofType(selection.udrType()));
    }
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("profile", selection.profile().name());
    parts.forEach(
        (name, part) -> {
          Map<String, Object> overview =
              session.operations().summary().overview(session.caller(), part);
          result.put(name, overview);
          if (!session.json()) {
            if (part != selection) {
              session.terminal().blank();
            }
            new SummaryView(session.terminal())
                .overview(part.profile().name(), SelectionOptions.noun(part), overview);
            Released.hint(session, part, overview);
          }
        });
    if (session.json()) {
      session.terminal().json(result);
    }
  }
}
