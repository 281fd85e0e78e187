package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** How far staged rows have come. */
public final class StagingView {
  private final Terminal terminal;

  public StagingView(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The outcome of a load. */
  public void load(Result load, int files) {
    if (load.number("cancelled") > 0) {
      terminal.line(Style.BAD, "Nothing was staged, since a load needs all of its files.");
      return;
    }
    terminal.line(
        Style.STRONG,
        "Staged "
            + Text.count(load.number("staged"), "row")
            + " from "
            + Text.count(files, "file"));
    Facts counts = new Facts(terminal);
    List.of("new", "modified", "existing").forEach(name -> counts.count(name, load.number(name)));
    counts
        .count("deleted", load.number("deleted"), Style.NOTICE)
        .count("rows of the type with errors", load.number("errors"), Style.NOTICE)
        .print();
    if (load.number("spared") > 0) {
      terminal.line(
          Style.NOTICE,
          "Kept "
              + Text.count(load.number("spared"), "missing row")
              + ", since a malformed row may be one of them. Correct or repair it, and load again.");
    }
  }

  /** A line for each type, from loaded on the left to deployed on the right. */
  public void progress(Result progress) {
    List<Result> types = progress.results("types");
    Set<String> targets = new TreeSet<>();
    progress.list("targets").forEach(target -> targets.add(target.toString()));
    for (Result type : types) {
      type.map("deploy_status").keySet().forEach(target -> targets.add(target.toString()));
    }

    Table table = Table.wrapping(terminal);
    for (Result type : types) {
      Result data = type.part("data_status");
      Map<String, Cell> row = new LinkedHashMap<>();
      row.put("TYPE", Cell.of(type.get("type")));
      row.put("ROWS", type.amount("rows"));
      row.put("NOT VALIDATED", data.amount("NOT_VALIDATED"));
      row.put("ERROR", data.amount("ERROR").in(data.number("ERROR") > 0 ? Style.BAD : Style.PLAIN));
      row.put("VALID", Cell.amount(data.number("VALIDATED") + data.number("READY")));
      row.put("APPROVED", type.part("record_status").amount("APPROVED"));
      row.put("DELETED", type.part("record_status").amount("DELETED"));
      for (String target : targets) {
        row.put("ON " + target, deployed(type.part("deploy_status").part(target)));
      }
      table.add(row);
    }
    table.print();
  }

  private static Cell deployed(Result counts) {
    if (!counts.has("DEPLOYED")) {
      return Cell.amount(0L);
    }
    long failed = counts.number("FAILED");
    return failed == 0
        ? counts.amount("DEPLOYED")
        : Cell.of(Text.grouped(counts.number("DEPLOYED")) + ", " + Text.grouped(failed) + " failed")
            .in(Style.BAD);
  }
}
