package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many records there are, and what is wrong with them. */
public final class SummaryView {
  private final Terminal terminal;

  public SummaryView(Terminal terminal) {
    this.terminal = terminal;
  }

  /** {@code noun} is "record" or "batch". */
  public void overview(String profile, String noun, Result overview) {
    terminal.line(Style.STRONG, Text.count(overview.number("total"), noun) + " in " + profile);
    if (overview.number("total") == 0) {
      return;
    }
    Facts states = new Facts(terminal);
    long staged = overview.has("staged") ? overview.number("staged") : 0;
    if (staged < overview.number("total")) {
      overview
          .map("states")
          .forEach((state, count) -> states.count(state.toString(), ((Number) count).longValue()));
    }
    if (staged > 0) {
      states.count("staged", staged);
    }
    if (overview.number("pending") > 0) {
      states.count("of these, pending", overview.number("pending"), Style.NOTICE);
    }
    states.print();
    errors(overview.results("errors"));
  }

  private void errors(List<Result> errors) {
    if (errors.isEmpty()) {
      return;
    }
    boolean workflows =
        errors.stream().map(error -> error.text("workflow_name")).distinct().count() > 1;
    terminal.blank();
    Table table = Table.wrapping(terminal);
    for (Result error : errors) {
      Map<String, Cell> row = new LinkedHashMap<>();
      row.put("COUNT", error.amount("count"));
      row.put("ERROR", Cell.of(error.get("code")).in(Style.NOTICE));
      row.put("FIELD", Cell.of(error.get("field")));
      if (workflows) {
        row.put("WORKFLOW", Cell.of(error.get("workflow_name")));
      }
      row.put("MESSAGE", Cell.of(error.get("message")));
      table.add(row);
    }
    table.print();
  }

  /** A profile's records by state, and all of its batches. */
  public void profiles(List<Result> profiles) {
    Table table = Table.wrapping(terminal);
    for (Result profile : profiles) {
      Map<String, Cell> row = new LinkedHashMap<>();
      row.put("PROFILE", Cell.of(profile.get("name")));
      profile
          .map("records")
          .forEach((state, count) -> row.put(state.toString(), Cell.amount((Number) count)));
      long batches =
          profile.map("batches").values().stream()
              .mapToLong(count -> ((Number) count).longValue())
              .sum();
      row.put("BATCHES", Cell.amount(batches));
      table.add(row);
    }
    table.print();
  }

  /** A group's values are text, so its only numbers are the count and the sum. */
  public void groups(List<Result> groups) {
    Table table = Table.wrapping(terminal);
    for (Result group : groups) {
      Map<String, Cell> row = new LinkedHashMap<>();
      group
          .toMap()
          .forEach(
              (name, value) ->
                  row.put(
                      name.toString(),
                      value instanceof Number
                          ? Cell.amount((Number) value)
                          : Cell.of(RecordCells.changed(value))));
      table.add(row);
    }
    table.print();
  }
}
