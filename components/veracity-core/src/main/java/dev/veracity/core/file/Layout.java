package dev.veracity.core.file;

import static dev.veracity.core.profile.ColumnNames.key;

import dev.veracity.core.message.UnreadableTextException;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FileSettings;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** What a profile expects of a table. */
public final class Layout {
  /** Expects nothing: every column keeps the name that the file gives it. */
  public static final Layout ANY = new Layout(List.of(), Set.of());

  private final Set<String> names;
  private final Set<String> required;
  private final FileSettings settings;
  private final Map<String, String> namesByKey = new HashMap<>();
  private final Map<String, Field> fields = new HashMap<>();

  /**
   * @param names the fields, each of which a header cell matches whatever its case, spaces and
   *     underscores
   * @param required those without which a table is cancelled
   */
  public Layout(List<String> names, Set<String> required) {
    this(names, required, FileSettings.DETECTED, List.of());
  }

  private Layout(
      List<String> names, Set<String> required, FileSettings settings, List<Field> declared) {
    this.names = new LinkedHashSet<>(names);
    this.names.addAll(new TreeSet<>(required));
    this.required = Set.copyOf(required);
    this.settings = settings;
    this.names.forEach(name -> namesByKey.putIfAbsent(key(name), name));
    for (Field field : declared) {
      fields.put(field.name(), field);
      field.aliases().forEach(alias -> namesByKey.putIfAbsent(key(alias), field.name()));
    }
  }

  public static Layout of(@Nullable RecordType type) {
    if (type == null) {
      return ANY;
    }
    List<String> names = type.fields().stream().map(Field::name).collect(Collectors.toList());
    return new Layout(names, type.requiredColumns(), type.file(), type.fields());
  }

  /** The same columns, in text that is saved another way. */
  public Layout with(FileSettings other) {
    return new Layout(List.copyOf(names), required, other, List.copyOf(fields.values()));
  }

  /** The profile's spelling of a header cell, or the cell itself if it names no field. */
  public String spelling(String cell) {
    return names.contains(cell) ? cell : namesByKey.getOrDefault(key(cell), cell);
  }

  FileSettings settings() {
    return settings;
  }

  int size() {
    return names.size();
  }

  int requiredSize() {
    return required.size();
  }

  @Nullable
  Field field(String name) {
    return fields.get(name);
  }

  boolean knows(String cell) {
    return !names.isEmpty() && namesByKey.containsKey(key(cell));
  }

  /** Whether the profile names the columns by their place, whatever a header says. */
  boolean isByPlace() {
    return !settings.columns().isEmpty();
  }

  /** Whether a table's first row is no record. A header is known even where none is expected. */
  boolean isHeader(List<String> first) {
    return !isByPlace()
        || settings.headerLine() != null
        || keys(first).equals(keys(settings.columns()));
  }

  /** The names of the columns of a table that starts with this row. */
  List<String> columns(List<String> first, long line) throws UnreadableTextException {
    Set<String> columns = new LinkedHashSet<>();
    for (String cell : isByPlace() ? settings.columns() : first) {
      String name = cell.isBlank() ? "column_" + (columns.size() + 1) : spelling(cell);
      if (!columns.add(name)) {
        throw new UnreadableTextException(
            line, "the column " + Names.quote(name) + " is repeated. Rename one, or remove it.");
      }
    }
    List<String> missing =
        names.stream()
            .filter(name -> required.contains(name) && !columns.contains(name))
            .collect(Collectors.toList());
    if (!missing.isEmpty()) {
      throw new UnreadableTextException(
          line,
          (isByPlace() ? "'columns'" : "the header")
              + " lacks "
              + Names.quote(missing)
              + ", which the profile requires. "
              + (isByPlace() || columns.stream().anyMatch(names::contains)
                  ? "Add what is missing, correct its name, or give the field an alias."
                  : "Add a header, or say how to read the file in the type's 'file' settings,"
                      + " such as header: none."));
    }
    return new ArrayList<>(columns);
  }

  private List<String> keys(List<String> cells) {
    return cells.stream().map(cell -> key(spelling(cell))).collect(Collectors.toList());
  }
}
