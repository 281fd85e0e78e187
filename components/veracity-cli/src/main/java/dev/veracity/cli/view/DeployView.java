package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.Nullable;

/** What a deployment sent, or would send. */
public final class DeployView {
  private static final List<String> COUNTS = List.of("TYPE", "NEW", "CHANGED", "DELETED", "FAILED");

  private final Terminal terminal;

  public DeployView(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(Result deployment, @Nullable Path out) {
    String target = deployment.text("target") + (out == null ? "" : ", in " + out);
    if (deployment.number("collected") == 0) {
      terminal.line(Style.STRONG, "No approved row or deletion is waiting for " + target + ".");
      return;
    }
    terminal.line(
        Style.STRONG,
        (deployment.flag("dry_run") ? "Would deploy " : "Deployed ")
            + Text.count(deployment.number("delivered"), "row")
            + " to "
            + target);
    Table table = Table.wrapping(terminal);
    for (Result type : deployment.results("types")) {
      table.add(
          COUNTS,
          type.get("type"),
          type.amount("new"),
          type.amount("changed"),
          type.amount("deleted"),
          type.amount("failed").in(type.number("failed") > 0 ? Style.BAD : Style.PLAIN));
    }
    table.print();
    samples(deployment.results("rows"), "that would go", "output", "OUTPUT");
    samples(deployment.results("failures"), "that failed", "message", "MESSAGE");
  }

  private void samples(List<Result> rows, String fate, String member, String column) {
    if (rows.isEmpty()) {
      return;
    }
    terminal.heading("The first " + Text.count(rows.size(), "row") + " " + fate);
    Table table = Table.wrapping(terminal);
    for (Result row : rows) {
      Object value = row.get(member);
      table.add(
          List.of("ID", "TYPE", "CHANGE", column),
          row.get("id"),
          row.get("type"),
          row.get("change"),
          Cell.of(value instanceof String ? ((String) value).replaceAll("\\s+", " ") : value));
    }
    table.print();
  }
}
