package dev.veracity.core.search;

import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** How the results of a search are shown: which fields, in what order, and how many. */
public final class View {
  /** Every match, whole, in the order of id. */
  public static final View ALL = new View(List.of(), List.of(), Long.MAX_VALUE);

  private final List<String> fields;
  private final List<String> sort;
  private final long limit;

  /**
   * Fields and sort keys are expressions.
   *
   * @param fields the members of each result, named by their text; with none, the whole record
   * @param sort a key that starts with {@code -} sorts downwards; equal records go by id
   */
  public View(List<String> fields, List<String> sort, long limit) {
    if (limit < 1) {
      throw new UsageException("The limit must be at least 1.");
    }
    this.fields = List.copyOf(fields);
    this.sort = List.copyOf(sort);
    this.limit = limit;
  }

  /** Cuts a list of expressions at its commas, but not at those inside a call, a text or a name. */
  public static List<String> split(@Nullable String list) {
    List<String> parts = new ArrayList<>();
    if (list == null || list.isBlank()) {
      return parts;
    }
    int from = 0;
    int depth = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      if (c == '"' || c == '\'' || c == '{') {
        i = Math.max(i, list.indexOf(c == '{' ? '}' : c, i + 1));
      } else if (c == '(' || c == ')') {
        depth += c == '(' ? 1 : -1;
      } else if (c == ',' && depth == 0) {
        parts.add(list.substring(from, i).strip());
        from = i + 1;
      }
    }
    parts.add(list.substring(from).strip());
    return parts;
  }

  public List<String> fields() {
    return fields;
  }

  public List<String> sort() {
    return sort;
  }

  /** The fields, and the sort keys without their direction. */
  public List<String> expressions() {
    return Stream.concat(fields.stream(), sort.stream().map(key -> key.replaceFirst("^-", "")))
        .collect(Collectors.toList());
  }

  public long limit() {
    return limit;
  }
}
