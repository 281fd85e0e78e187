package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The results of a search, a line each, printed as they come. */
public final class SearchView implements Consumer<Map<String, Object>> {
  private static final int RECORD_COLUMNS = 3;

  private final boolean chosenFields;
  private final boolean batches;
  private final Table table;
  private long count;

  public SearchView(Terminal terminal, boolean batches, boolean chosenFields) {
    this.chosenFields = chosenFields;
    this.batches = batches;
    if (chosenFields) {
      this.table = Table.cutting(terminal, Integer.MAX_VALUE);
    } else {
      this.table = batches ? Table.wrapping(terminal) : Table.cutting(terminal, RECORD_COLUMNS);
    }
  }

  @Override
  public void accept(Map<String, Object> result) {
    count++;
    Map<String, Cell> row = new LinkedHashMap<>();
    if (chosenFields) {
      result.forEach((name, value) -> row.put(name, Cell.of(value)));
    } else {
      fill(row, new Result(result));
    }
    table.add(row);
  }

  private void fill(Map<String, Cell> row, Result record) {
    row.put("ID", Cell.of(record.get("id")));
    row.put("STATE", Cell.of(RecordCells.standing(record)));
    String codes =
        record.results("errors").stream()
            .map(error -> error.text("code"))
            .distinct()
            .collect(Collectors.joining(" "));
    row.put("ERRORS", Cell.of(codes).in(Style.NOTICE));
    BiConsumer<Object, Cell> put =
        (name, cell) ->
            row.put(row.containsKey(name.toString()) ? "payload." + name : name.toString(), cell);
    if (batches) {
      record.map("metaData").forEach((name, value) -> put.accept(name, Cell.of(value)));
      put.accept("MESSAGE", Cell.of(record.get("message")));
    } else {
      RecordCells.payload(record).forEach(put);
    }
  }

  /** Prints the last rows, and gives the number of all of them. */
  public long finish() {
    table.print();
    return count;
  }

  /** The fields that the screen had no room for. */
  public List<String> leftOut() {
    return table.leftOut();
  }
}
