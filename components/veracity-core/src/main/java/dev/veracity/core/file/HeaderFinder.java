package dev.veracity.core.file;

import dev.veracity.core.message.CsvScanner;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/**
 * Finds a table's delimiter and header in its first rows: by the profile's field names where they
 * appear, and otherwise by the rows' shape.
 */
final class HeaderFinder {
  static final String DELIMITERS = ",;\t|";

  static final int SAMPLE_ROWS = 100;

  /** Stands for the cells of a row that can't be split. */
  static final List<String> IN_DOUBT = List.of("\"");

  private static final Pattern SEP_LINE =
      Pattern.compile(
          "\"?sep=([\\t\\p{Punct}&&[^\"]])\"?[,;\\t ]*+(?=[\\r\\n]|\\z)", Pattern.CASE_INSENSITIVE);

  private HeaderFinder() {}

  /** A row of the sample, as one delimiter splits it. */
  static final class Candidate {
    final char delimiter;
    final boolean spaced;
    final long line;
    private final int cells;
    private final int filled;
    private final int width;
    private final int matches;

    Candidate(char delimiter, boolean spaced, long line, List<String> cells, Layout layout) {
      this.delimiter = delimiter;
      this.spaced = spaced;
      this.line = line;
      this.cells = cells.size();
      this.filled = (int) cells.stream().filter(cell -> !cell.isBlank()).count();
      this.width = CsvTable.widthOf(cells);
      this.matches = (int) cells.stream().filter(layout::knows).distinct().count();
    }
  }

  static Candidate find(String head, Layout layout) throws UnreadableTextException {
    Matcher sep = SEP_LINE.matcher(head);
    boolean stated = sep.lookingAt();
    Character set = layout.settings().delimiter();
    String delimiters = set != null ? set.toString() : stated ? sep.group(1) : DELIMITERS;
    int firstLine = Objects.requireNonNullElse(layout.settings().headerLine(), stated ? 2 : 1);
    List<List<Candidate>> samples = new ArrayList<>();
    for (char delimiter : delimiters.toCharArray()) {
      samples.add(sample(head, delimiter, firstLine, layout));
    }
    // The sort is stable, so the comma wins a draw.
    samples.sort(
        Comparator.comparingInt(HeaderFinder::mostMatches)
            .thenComparingLong(HeaderFinder::regularity)
            .reversed());
    List<Candidate> rows = samples.get(0);
    if (rows.isEmpty()) {
      return new Candidate(delimiters.charAt(0), false, firstLine, List.of(), layout);
    }
    return among(rows, layout);
  }

  /** The row that a table starts with, of one or more. */
  static Candidate among(List<Candidate> rows, Layout layout) throws UnreadableTextException {
    if (layout.isByPlace() || layout.settings().headerLine() != null) {
      return rows.get(0);
    }
    Candidate named = byNames(rows, layout);
    return named != null ? named : byShape(rows);
  }

  private static List<Candidate> sample(String head, char delimiter, int from, Layout layout) {
    List<Candidate> rows = new ArrayList<>();
    CsvScanner scanner = new CsvScanner(head, layout.settings().dialect(delimiter, false));
    try {
      while (rows.size() < SAMPLE_ROWS && scanner.next()) {
        String[] cells = scanner.cells();
        List<String> row = cells == null ? IN_DOUBT : Arrays.asList(cells);
        if (scanner.line() >= from && CsvTable.widthOf(row) > 0) {
          rows.add(new Candidate(delimiter, scanner.isSpaced(), scanner.line(), row, layout));
        }
      }
      return rows;
    } catch (IOException cutShortOrBroken) {
      // If the fault is real, reading the table reports it.
      return rows;
    }
  }

  static int mostMatches(List<Candidate> rows) {
    return rows.stream().mapToInt(row -> row.matches).max().orElse(0);
  }

  /** How many rows the delimiter splits into the usual number of cells, and then that number. */
  private static long regularity(List<Candidate> rows) {
    int usual = usual(rows, row -> row.cells);
    long alike = rows.stream().filter(row -> row.cells == usual).count();
    return usual < 2 ? 0 : alike * (CsvScanner.MAX_COLUMNS + 1) + usual;
  }

  /** The most common measure: of equals the largest, but the first if none is repeated. */
  private static int usual(List<Candidate> rows, ToIntFunction<Candidate> measure) {
    Map<Integer, Integer> counts = new HashMap<>();
    int usual = 0;
    int most = 0;
    for (Candidate row : rows) {
      int value = measure.applyAsInt(row);
      int count = counts.merge(value, 1, Integer::sum);
      if (count > most || (count == most && count > 1 && value > usual)) {
        usual = value;
        most = count;
      }
    }
    return usual;
  }

  @Nullable
  private static Candidate byNames(List<Candidate> rows, Layout layout)
      throws UnreadableTextException {
    int most = mostMatches(rows);
    // One name among many could be a value that happens to spell a field.
    if (most == 0 || most < Math.min(2, layout.size())) {
      return null;
    }
    Candidate header = rows.stream().filter(row -> row.matches == most).findFirst().orElseThrow();
    for (Candidate above : rows.subList(0, rows.indexOf(header))) {
      if (above.filled > 1 && above.filled == header.filled && above.width == header.width) {
        throw new UnreadableTextException(
            above.line,
            "this looks like data, but the header is below it, on line "
                + header.line
                + ". Move the header up, or remove the lines above it.");
      }
    }
    return header;
  }

  /** The first row that is not a title: one cell, or narrow rows that a blank line sets apart. */
  private static Candidate byShape(List<Candidate> rows) {
    int usual = usual(rows, row -> row.width);
    int header = 0;
    for (int i = 0; i + 1 < rows.size(); i++) {
      Candidate row = rows.get(i);
      if (row.width >= usual || row.matches > 0) {
        break;
      }
      boolean setApart = row.width * 2 <= usual && rows.get(i + 1).line > row.line + 1;
      if ((row.width == 1 && header == i) || setApart) {
        header = i + 1;
      }
    }
    return rows.get(header);
  }
}
