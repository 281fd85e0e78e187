package dev.veracity.core.infer;

import dev.veracity.core.file.Layout;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Sorts the values of a file's rows into columns. Nested data gets one for each path. */
final class Sample {
  private static final int MAX_PATHS = 2000;
  private static final int MAX_KEPT_VALUES = 500_000;
  private static final int MAX_KEPT_IN_COLUMN = 10_000;
  private static final String EACH = "[*]";
  private static final Pattern PATH_SYNTAX = Pattern.compile("[.\\[]");
  private static final Pattern NO_FIELD = Pattern.compile("(?s)[.\\s]*|.*\\[\\*].*");

  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, Container> containers = new HashMap<>();
  private final Map<Columns, Column[]> headers = new HashMap<>();
  private long rows;
  private long malformed;
  private boolean leftOut;

  /** How often a path held an object or a list. */
  private static final class Container {
    long objects;
    long lists;
    long elements;
  }

  void add(Body body) {
    if (!body.hasFields()) {
      malformed++;
      return;
    }
    rows++;
    if (!(body instanceof Row)) {
      add("", body.payload());
      return;
    }
    Row row = (Row) body;
    Column[] cells = headers.computeIfAbsent(row.columns(), this::columnsOf);
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] != null) {
        cells[i].addCell(row.cell(i), capacity());
      }
    }
  }

  long rows() {
    return rows + malformed;
  }

  /** Those to declare. Where a path has several shapes, the most common one wins. */
  List<Column> columns() {
    List<Column> kept =
        columns.values().stream().filter(this::hasUsualShape).collect(Collectors.toList());
    for (Column column : kept) {
      boolean lacking =
          headers.values().stream().anyMatch(header -> !Arrays.asList(header).contains(column));
      column.finish(places(column.name()), lacking);
    }
    return kept;
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (malformed > 0) {
      remarks.add(String.format(Locale.ROOT, "Malformed, and so not used: %,d.", malformed));
    }
    if (leftOut) {
      remarks.add("Some fields are left out: there are too many, or a path can't name them.");
    }
    return remarks;
  }

  /** The tables of an archive may spell a name differently. */
  private Column[] columnsOf(Columns header) {
    Layout known = new Layout(List.copyOf(columns.keySet()), Set.of());
    return header.names().stream()
        .map(name -> header.indexOf(known.spelling(name)) < 0 ? known.spelling(name) : name)
        .map(name -> isName(name) ? column(name) : null)
        .toArray(Column[]::new);
  }

  private void add(String path, @Nullable Object value) {
    if (!(value instanceof Map || value instanceof List)) {
      Column column = column(path);
      if (column != null) {
        column.add(value, capacity());
      }
      return;
    }
    if (!hasRoom(containers, path)) {
      return;
    }
    Container container = containers.computeIfAbsent(path, any -> new Container());
    if (value instanceof List) {
      container.lists++;
      container.elements += ((List<?>) value).size();
      ((List<?>) value).forEach(element -> add(path + EACH, element));
    } else {
      container.objects++;
      ((Map<?, ?>) value).forEach((name, member) -> addMember(path, name.toString(), member));
    }
  }

  /** A name that reads as a path can be declared only at the top, and for a single value. */
  private void addMember(String parent, String name, @Nullable Object value) {
    boolean plain = !PATH_SYNTAX.matcher(name).find();
    boolean single = !(value instanceof Map || value instanceof List);
    if (!plain && !(parent.isEmpty() && single && FieldPath.parse("_" + name).steps().size() > 1)) {
      leftOut = true;
    } else if (isName(name)) {
      add(parent.isEmpty() ? name : parent + "." + name, value);
    }
  }

  private boolean isName(String name) {
    boolean usable = columns.containsKey(name) || !NO_FIELD.matcher(name).matches();
    leftOut |= !usable;
    return usable;
  }

  @Nullable
  private Column column(String path) {
    return hasRoom(columns, path) ? columns.computeIfAbsent(path, Column::new) : null;
  }

  private boolean hasRoom(Map<String, ?> paths, String path) {
    boolean room = paths.size() < MAX_PATHS || paths.containsKey(path);
    leftOut |= !room;
    return room;
  }

  private int capacity() {
    return Math.min(MAX_KEPT_IN_COLUMN, MAX_KEPT_VALUES / columns.size());
  }

  private boolean hasUsualShape(Column column) {
    String path = column.name();
    Container own = containers.get(path);
    if (own != null && own.objects + own.lists >= column.filled()) {
      return false;
    }
    for (int end = 1; end < path.length(); end++) {
      char next = path.charAt(end);
      Container parent = next == '.' || next == '[' ? containers.get(path.substring(0, end)) : null;
      if (parent != null) {
        Column single = columns.get(path.substring(0, end));
        long these = next == '.' ? parent.objects : parent.lists;
        long others = parent.objects + parent.lists - these;
        if (these < others || (single != null && these + others < single.filled())) {
          return false;
        }
      }
    }
    return true;
  }

  /** How many values a path should have had. A missing list counts as one missing value. */
  private long places(String path) {
    int wildcard = path.lastIndexOf(EACH);
    Container list = wildcard < 0 ? null : containers.get(path.substring(0, wildcard));
    return list == null ? rows : list.elements + places(path.substring(0, wildcard)) - list.lists;
  }
}
