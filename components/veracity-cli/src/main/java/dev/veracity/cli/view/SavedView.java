package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import java.util.List;

/** Saved filters and repair rules. */
public final class SavedView {
  private static final List<String> FILTERS = List.of("NAME", "SELECTS", "SAVED", "BY");
  private static final List<String> RULES = List.of("NAME", "STEPS", "SAVED", "BY");
  private static final List<String> STEPS = List.of("STEP", "WHEN", "SET");
  private static final List<String> AUTOMATIC =
      List.of("NAME", "DOES", "SELECTS", "ATTEMPTS", "DELAY", "BY", "STATUS");

  private final Terminal terminal;

  public SavedView(Terminal terminal) {
    this.terminal = terminal;
  }

  public void filters(List<Result> filters) {
    Table table = Table.wrapping(terminal);
    for (Result filter : filters) {
      table.add(
          FILTERS,
          filter.get("name"),
          selects(filter),
          filter.time("updated_time"),
          filter.get("update_user"));
    }
    table.print();
  }

  public void rules(List<Result> rules) {
    Table table = Table.wrapping(terminal);
    for (Result rule : rules) {
      table.add(
          RULES,
          rule.get("name"),
          rule.list("steps").size(),
          rule.time("updated_time"),
          rule.get("update_user"));
    }
    table.print();
  }

  public void automations(List<Result> rules) {
    Table table = Table.wrapping(terminal);
    for (Result rule : rules) {
      boolean waits = rule.flag("retry") || rule.number("attempts") > 1;
      table.add(
          AUTOMATIC,
          rule.get("name"),
          rule.flag("retry") ? "retry" : "repair",
          selects(rule),
          rule.amount("attempts"),
          waits ? rule.text("delay") : "",
          rule.get("update_user"),
          rule.has("stopped")
              ? Cell.of("stopped: " + rule.text("stopped")).in(Style.BAD)
              : Cell.of("on").in(Style.GOOD));
    }
    table.print();
  }

  public void filter(Result filter) {
    terminal.line(Style.STRONG, "Filter " + filter.text("name"));
    new Facts(terminal)
        .text("selects", selects(filter))
        .text("fields", filter.joined("fields", ", "))
        .text("sort", filter.joined("sort", ", "))
        .text("saved", saved(filter))
        .print();
  }

  public void rule(Result rule) {
    terminal.line(Style.STRONG, "Rule " + rule.text("name"));
    new Facts(terminal).text("saved", saved(rule)).print();
    terminal.blank();
    Table table = Table.wrapping(terminal);
    int number = 0;
    for (Result step : rule.results("steps")) {
      number++;
      table.add(
          STEPS,
          number,
          step.has("when") ? step.get("when") : Cell.of("always").in(Style.FAINT),
          step.get("set"));
    }
    table.print();
  }

  private static String saved(Result saved) {
    return saved.time("updated_time") + " by " + saved.text("update_user");
  }

  private static String selects(Result filter) {
    String kind =
        (filter.text("type") + (filter.flag("batches") ? " batches" : " records")).strip();
    return filter.has("where") ? kind + " where " + filter.text("where") : "all " + kind;
  }
}
