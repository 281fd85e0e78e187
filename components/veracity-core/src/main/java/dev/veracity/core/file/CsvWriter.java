package dev.veracity.core.file;

import static dev.veracity.core.message.CsvScanner.MAX_COLUMNS;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvLine;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.Values;
import dev.veracity.core.message.Xml;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Writes comma CSV under the union of all rows' columns. New columns go on the right, so rows that
 * were written before the header grew only need empty cells added at the end.
 */
final class CsvWriter implements BodyWriter {
  private final Draft draft;
  private final Map<String, Integer> header = new LinkedHashMap<>();

  /** The header's width from each position in the draft on. */
  private final NavigableMap<Long, Integer> widths = new TreeMap<>();

  private String[] cells = {};
  @Nullable private Columns placed;
  private int[] places = {};

  CsvWriter(Draft draft) {
    this.draft = draft;
  }

  @Override
  public void write(Body body) throws IOException {
    if (body instanceof Row && body.hasFields()) {
      Row row = (Row) body;
      if (placed == null || !placed.equals(row.columns())) {
        place(row.columns().names());
      }
      placed = row.columns();
      for (int i = 0; i < places.length; i++) {
        cells[places[i]] = row.cell(i);
      }
    } else {
      Map<?, ?> members = membersOf(body);
      place(members.keySet().stream().map(String::valueOf).collect(Collectors.toList()));
      placed = null;
      int i = 0;
      for (Object value : members.values()) {
        cells[places[i++]] = value == null ? "" : Values.text(value);
      }
    }
    writeLine(draft, cells, cells.length == 1 && hasDelimiter(cells[0]));
  }

  private static Map<?, ?> membersOf(Body body) {
    Object payload = Xml.wholeOrPayload(body);
    return payload instanceof Map && !((Map<?, ?>) payload).isEmpty()
        ? (Map<?, ?>) payload
        : Collections.singletonMap(WHOLE_BODY, payload);
  }

  /** Finds each name's place in the header, adding those that are new, and empties the cells. */
  private void place(List<String> names) throws IOException {
    if (header.size() + names.size() > MAX_COLUMNS
        && header.size() + names.stream().filter(n -> !header.containsKey(n)).count()
            > MAX_COLUMNS) {
      // Rows whose members are named by ids would make a file of their number squared.
      throw new UsageException(
          "The rows have more than "
              + MAX_COLUMNS
              + " different columns, the limit for CSV. Write them as JSON Lines (.jsonl).");
    }
    places = new int[names.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = header.computeIfAbsent(names.get(i), added -> header.size());
    }
    if (header.size() > cells.length) {
      widths.put(draft.size(), header.size());
      cells = new String[header.size()];
      if (widths.size() == 1) {
        writeHeader(draft, new ArrayList<>(header.keySet()));
      }
    }
    Arrays.fill(cells, "");
  }

  @Override
  public void forgetFrom(long size) {
    widths.tailMap(size).clear();
    int width = widths.isEmpty() ? 0 : widths.lastEntry().getValue();
    header.values().removeIf(place -> place >= width);
    cells = new String[width];
    placed = null;
  }

  @Override
  public Draft complete(List<String> expectedColumns) throws IOException {
    if (widths.isEmpty() && !expectedColumns.isEmpty()) {
      writeHeader(draft, expectedColumns);
    }
    if (widths.size() < 2) {
      return draft;
    }
    Draft wider = draft.another();
    try (draft) {
      writeHeader(wider, new ArrayList<>(header.keySet()));
      copyRows(wider);
      return wider;
    } catch (IOException e) {
      wider.close();
      throw e;
    }
  }

  private void copyRows(Draft wider) throws IOException {
    Reader text = draft.readBack();
    char[] chunk = new char[1 << 16];
    StringBuilder line = wider.line();
    boolean oldHeader = true;
    boolean quoted = false;
    int width = 1;
    for (int read; (read = text.read(chunk)) >= 0; ) {
      int from = 0;
      for (int i = 0; i < read; i++) {
        quoted ^= chunk[i] == '"';
        if (!quoted && chunk[i] == ',') {
          width++;
        } else if (!quoted && chunk[i] == '\n') {
          if (!oldHeader) {
            line.append(chunk, from, i - from).append(",".repeat(header.size() - width));
            wider.endLine();
          }
          oldHeader = false;
          from = i + 1;
          width = 1;
        }
      }
      line.append(chunk, from, oldHeader ? 0 : read - from);
    }
  }

  /** Quotes keep a reader from taking the header for JSON, or from splitting it elsewhere. */
  private static void writeHeader(Draft draft, List<String> names) throws IOException {
    String first = names.get(0);
    boolean misleading =
        names.stream().anyMatch(CsvWriter::hasDelimiter)
            || (!first.isEmpty() && "[{<\uFEFF".indexOf(first.charAt(0)) >= 0);
    writeLine(draft, names.toArray(new String[0]), misleading);
  }

  private static void writeLine(Draft draft, String[] cells, boolean quoteAll) throws IOException {
    CsvLine.append(draft.line(), cells, ',', quoteAll);
    draft.endLine();
  }

  private static boolean hasDelimiter(String cell) {
    return cell.chars().anyMatch(c -> HeaderFinder.DELIMITERS.indexOf(c) >= 0);
  }
}
