package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rows read from each file or topic, and what became of them. */
public final class BalanceView {
  private static final List<String> TERMS =
      List.of("read", "delivered", "removed", "waiting", "reprocessed", "deleted");
  private static final List<String> RARE = List.of("difference", "by_hand", "batches_waiting");

  private BalanceView() {}

  public static void print(Terminal terminal, List<Result> balances) {
    List<String> shown = new ArrayList<>(TERMS);
    RARE.stream()
        .filter(name -> balances.stream().anyMatch(balance -> balance.number(name) != 0))
        .forEach(shown::add);
    if (balances.stream().anyMatch(balance -> balance.number("readings") > 1)) {
      shown.add("readings");
    }
    Table table = Table.wrapping(terminal);
    for (Result balance : balances) {
      Map<String, Cell> row = new LinkedHashMap<>();
      row.put("SOURCE", Cell.of(balance.get("source")));
      shown.forEach(name -> row.put(name.toUpperCase(Locale.ROOT), balance.amount(name)));
      table.add(row);
    }
    table.print();
  }
}
