package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import java.util.List;
import java.util.stream.Collectors;

/** Names with their values, one below the other. */
public final class Facts {
  private static final List<String> COLUMNS = List.of("name", "value");

  private final Table table;

  public Facts(Terminal terminal) {
    this.table = Table.plain(terminal);
  }

  public Facts count(String name, long count) {
    return add(name, Cell.amount(count));
  }

  /** A count that stands out unless it is zero. */
  public Facts count(String name, long count, Style style) {
    return add(name, Cell.amount(count).in(count > 0 ? style : Style.PLAIN));
  }

  /** Leaves out a fact with no text, and gives each line of a longer one a row. */
  Facts text(String name, String text) {
    String label = name;
    for (String line : text.lines().collect(Collectors.toList())) {
      add(label, Cell.of(line.replace("\t", "  ")));
      label = "";
    }
    return this;
  }

  Facts add(String name, Cell value) {
    table.add(COLUMNS, Cell.of(name).in(Style.FAINT), value);
    return this;
  }

  public void print() {
    table.print();
  }
}
