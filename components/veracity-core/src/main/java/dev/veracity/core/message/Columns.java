package dev.veracity.core.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.Nullable;

/** The header that the rows of one table share. */
public final class Columns {
  private final List<String> names;
  private final Dialect dialect;
  @Nullable private final Columns asCsv;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Map<String, Columns> widened = new ConcurrentHashMap<>(2);

  public Columns(List<String> names, char delimiter) {
    this(names, Dialect.csv(delimiter));
  }

  public Columns(List<String> names, Dialect dialect) {
    this.names = List.copyOf(names);
    this.dialect = dialect;
    this.asCsv = dialect.isCsv() ? null : new Columns(names, dialect.delimiter());
    for (int i = 0; i < names.size(); i++) {
      indexes.put(names.get(i), i);
    }
  }

  public List<String> names() {
    return names;
  }

  public char delimiter() {
    return dialect.delimiter();
  }

  public Dialect dialect() {
    return dialect;
  }

  /** The same names, for a row whose text is written from its cells. */
  Columns asCsv() {
    return asCsv == null ? this : asCsv;
  }

  /** The place of a column, or -1. */
  public int indexOf(String name) {
    return indexes.getOrDefault(name, -1);
  }

  /** With one more column. Rows that gain the same column go on sharing their header. */
  Columns plus(String name) {
    return widened.computeIfAbsent(
        name,
        added -> {
          List<String> more = new ArrayList<>(names);
          more.add(added);
          return new Columns(more, delimiter());
        });
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Columns
            && dialect.equals(((Columns) other).dialect)
            && names.equals(((Columns) other).names));
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }
}
