package dev.veracity.cli.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javax.annotation.Nullable;

/**
 * Aligned columns that fit the screen. Rows are printed a page at a time, so there may be any
 * number of them; a page that needs other columns or widths gets a heading of its own.
 */
public final class Table {
  private static final int PAGE = 500;
  private static final int GAP = 2;

  private final Terminal terminal;
  private final boolean headed;
  private final boolean wraps;
  private final int essentialColumns;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final List<Map<String, Cell>> page = new ArrayList<>();
  private final Set<String> leftOut = new LinkedHashSet<>();
  private Map<String, Integer> widths = Map.of();

  private Table(Terminal terminal, boolean headed, boolean wraps, int essentialColumns) {
    this.terminal = terminal;
    this.headed = headed;
    this.wraps = wraps;
    this.essentialColumns = essentialColumns;
  }

  /** Shows everything, on as many lines as a row needs. */
  public static Table wrapping(Terminal terminal) {
    return new Table(terminal, true, true, Integer.MAX_VALUE);
  }

  /** The same with no heading, for names and their values. */
  public static Table plain(Terminal terminal) {
    return new Table(terminal, false, true, Integer.MAX_VALUE);
  }

  /** One line a row: it cuts long values, and may leave out columns after the essential ones. */
  public static Table cutting(Terminal terminal, int essentialColumns) {
    return new Table(terminal, true, false, essentialColumns);
  }

  /** Adds a row with a {@link Cell}, or any other value, for each heading. */
  public void add(List<String> headings, @Nullable Object... values) {
    Object[] given = Objects.requireNonNull(values);
    Map<String, Cell> row = new LinkedHashMap<>();
    for (int i = 0; i < given.length; i++) {
      row.put(headings.get(i), given[i] instanceof Cell ? (Cell) given[i] : Cell.of(given[i]));
    }
    add(row);
  }

  public void add(Map<String, Cell> row) {
    page.add(row);
    if (page.size() == PAGE) {
      print();
    }
  }

  /** Prints the rows that are waiting. Call it after the last one. */
  public void print() {
    if (page.isEmpty()) {
      return;
    }
    Set<String> names = new LinkedHashSet<>();
    for (Map<String, Cell> row : page) {
      names.addAll(row.keySet());
      row.forEach((name, cell) -> columns.computeIfAbsent(name, Column::new).measure(cell));
    }
    columns.keySet().retainAll(names);
    Map<String, Integer> fitted = fit(shown());
    if (!fitted.equals(widths)) {
      if (headed && !widths.isEmpty()) {
        terminal.blank();
      }
      widths = fitted;
      if (headed) {
        printRow(name -> column(name).heading);
        printRow(name -> Cell.of("─".repeat(fitted.getOrDefault(name, 0))).in(Style.FAINT));
      }
    }
    page.forEach(row -> printRow(name -> row.getOrDefault(name, Cell.EMPTY)));
    page.clear();
  }

  /** The columns that the screen had no room for. */
  public List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The essential columns, then those with faults, then as many others as there is room for. */
  private List<String> shown() {
    List<String> names = new ArrayList<>(columns.keySet());
    List<String> byNeed = new ArrayList<>(names);
    int essential = Math.min(essentialColumns, names.size());
    byNeed
        .subList(essential, names.size())
        .sort(Comparator.comparing(name -> !column(name).holdsFaults()));
    long used = -GAP;
    for (int i = 0; i < byNeed.size(); i++) {
      long needed = used + GAP + column(byNeed.get(i)).readableWidth();
      if (i < essential || needed <= terminal.screen().width()) {
        used = needed;
      } else {
        names.remove(byNeed.get(i));
        leftOut.add(byNeed.get(i));
      }
    }
    return names;
  }

  /** Narrows the widest column until all of them fit. */
  private Map<String, Integer> fit(List<String> names) {
    Map<String, Integer> fitted = new LinkedHashMap<>();
    names.forEach(name -> fitted.put(name, column(name).fullWidth()));
    long total = fitted.values().stream().mapToLong(width -> width + GAP).sum() - GAP;
    for (; total > terminal.screen().width(); total--) {
      fitted.entrySet().stream()
          .filter(width -> width.getValue() > column(width.getKey()).leastWidth())
          .max(Map.Entry.comparingByValue())
          .ifPresent(widest -> widest.setValue(widest.getValue() - 1));
    }
    return fitted;
  }

  private void printRow(Function<String, Cell> row) {
    Map<String, List<String>> pieces = new HashMap<>();
    widths.forEach((name, width) -> pieces.put(name, pieces(row.apply(name), width)));
    int height = pieces.values().stream().mapToInt(List::size).max().orElse(0);
    for (int i = 0; i < height; i++) {
      StringBuilder line = new StringBuilder();
      for (Map.Entry<String, Integer> width : widths.entrySet()) {
        String name = width.getKey();
        List<String> ofCell = pieces.getOrDefault(name, List.of());
        String piece = i < ofCell.size() ? ofCell.get(i) : "";
        int padding = Math.max(0, width.getValue() - Text.width(piece));
        int before = column(name).holdsNumbers() ? padding : 0;
        line.append(" ".repeat(before));
        line.append(terminal.screen().paint(row.apply(name).style, piece));
        line.append(" ".repeat(padding - before + GAP));
      }
      terminal.write(line.toString().stripTrailing());
    }
  }

  private List<String> pieces(Cell cell, int width) {
    if (cell.width <= width || terminal.screen().width() == Screen.NONE.width()) {
      return List.of(cell.text);
    }
    return wraps ? Text.wrap(cell.text, width) : List.of(Text.cut(cell.text, width));
  }

  private Column column(String name) {
    return Objects.requireNonNull(columns.get(name));
  }
}
