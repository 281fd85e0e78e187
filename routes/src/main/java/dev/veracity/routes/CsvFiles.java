package dev.veracity.routes;

import dev.veracity.camel.ops.RowSink;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Values;
import dev.veracity.core.message.Xml;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.RuntimeCamelException;

/** Puts each set of rows in a new file of a folder. With no rows there is no file. */
final class CsvFiles implements RowSink {
  private static final int LIST_SIZE = 8000;

  private final Path folder;
  private final boolean zip;
  private final Function<Exchange, String> name;
  private final UnaryOperator<Map<?, ?>> columns;
  private final UnaryOperator<String> cells;

  CsvFiles(
      Path folder,
      boolean zip,
      Function<Exchange, String> name,
      UnaryOperator<Map<?, ?>> columns,
      UnaryOperator<String> cells) {
    this.folder = folder;
    this.zip = zip;
    this.name = name;
    this.columns = columns;
    this.cells = cells;
  }

  @Override
  public Rows open(Exchange exchange, Profile profile) {
    return new OneFile(exchange);
  }

  private RuntimeException failed(Exception e) {
    return new RuntimeCamelException(
        "Can't write in " + folder + ": " + e + ". Check its permissions and free space.", e);
  }

  private final class OneFile implements Rows {
    private final Exchange exchange;

    /** The union of all rows' columns, each with its place. */
    private final Map<String, Integer> header = new LinkedHashMap<>();

    @Nullable private CsvDraft draft;

    OneFile(Exchange exchange) {
      this.exchange = exchange;
    }

    @Override
    public int batchSize() {
      return LIST_SIZE;
    }

    /** A full disk is no fault of the rows, so it throws and refuses none. */
    @Nullable
    @Override
    public Failure deliver(List<Body> rows) {
      List<List<String>> lines = new ArrayList<>(rows.size());
      rows.forEach(row -> lines.add(line(Xml.wholeOrPayload(row))));
      try {
        if (draft == null) {
          draft =
              new CsvDraft(
                  exchange.getContext(),
                  Folders.freeName(folder, name.apply(exchange) + (zip ? ".zip" : ".csv")),
                  zip);
        }
        draft.add(lines);
        return null;
      } catch (Exception e) {
        throw failed(e);
      }
    }

    private List<String> line(@Nullable Object payload) {
      Map<?, ?> row =
          payload instanceof Map && !((Map<?, ?>) payload).isEmpty()
              ? columns.apply((Map<?, ?>) payload)
              : Collections.singletonMap("body", payload);
      List<String> line = new ArrayList<>(Collections.nCopies(header.size(), ""));
      row.forEach(
          (column, value) -> {
            int place = header.computeIfAbsent(String.valueOf(column), added -> header.size());
            String cell = value == null ? "" : cells.apply(Values.text(value));
            if (place < line.size()) {
              line.set(place, cell);
            } else {
              line.add(cell);
            }
          });
      return line;
    }

    @Override
    public void finish() {
      if (draft == null) {
        return;
      }
      List<String> names = new ArrayList<>(header.keySet());
      names.replaceAll(cells);
      try {
        exchange
            .getMessage()
            .setHeader(Exchange.FILE_NAME_PRODUCED, draft.publish(names).toString());
      } catch (Exception e) {
        throw failed(e);
      }
    }

    @Override
    public void close() {
      try {
        if (draft != null) {
          draft.close();
        }
      } catch (IOException e) {
        throw failed(e);
      }
    }
  }
}
