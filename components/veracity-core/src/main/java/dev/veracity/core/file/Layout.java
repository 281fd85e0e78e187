package dev.veracity.core.file;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The columns that a profile expects of a table. */
public final class Layout {
  /** Expects nothing: every column keeps the name that the file gives it. */
  public static final Layout ANY = new Layout(List.of(), Set.of());

  private static final Pattern IGNORED = Pattern.compile("[\\h\\v_\\uFEFF]");

  private final Set<String> names;
  private final Set<String> required;
  private final Map<String, String> namesByKey = new HashMap<>();

  /**
   * @param names the fields, each of which a header cell matches whatever its case, spaces and
   *     underscores
   * @param required those without which a table is cancelled
   */
  public Layout(List<String> names, Set<String> required) {
    this.names = new LinkedHashSet<>(names);
    this.names.addAll(new TreeSet<>(required));
    this.required = Set.copyOf(required);
    this.names.forEach(name -> namesByKey.putIfAbsent(key(name), name));
  }

  int size() {
    return names.size();
  }

  boolean knows(String cell) {
    return !names.isEmpty() && namesByKey.containsKey(key(cell));
  }

  /** The profile's spelling of a header cell, or the cell itself if it names no field. */
  public String spelling(String cell) {
    return names.contains(cell) ? cell : namesByKey.getOrDefault(key(cell), cell);
  }

  List<String> missingFrom(Set<String> columns) {
    return names.stream()
        .filter(name -> required.contains(name) && !columns.contains(name))
        .collect(Collectors.toList());
  }

  private static String key(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    return IGNORED.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
