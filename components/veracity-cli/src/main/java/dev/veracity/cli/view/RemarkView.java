package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The records that a job failed on or skipped, a line each, printed as they come. */
public final class RemarkView implements Consumer<Map<String, Object>> {
  private static final List<String> COLUMNS = List.of("ID", "OUTCOME", "REASON");

  private final Table table;
  private long count;

  public RemarkView(Terminal terminal) {
    this.table = Table.wrapping(terminal);
  }

  static Cell outcome(Result remark) {
    return Cell.of(remark.get("outcome"))
        .in(remark.text("outcome").equals("failed") ? Style.BAD : Style.NOTICE);
  }

  @Override
  public void accept(Map<String, Object> members) {
    Result remark = new Result(members);
    count++;
    table.add(COLUMNS, remark.get("id"), outcome(remark), remark.get("reason"));
  }

  /** Prints the last rows, and gives the number of all of them. */
  public long finish() {
    table.print();
    return count;
  }
}
