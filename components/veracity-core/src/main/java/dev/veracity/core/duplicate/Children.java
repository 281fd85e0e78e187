package dev.veracity.core.duplicate;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** A row's children, which are the elements of its nested lists. */
public final class Children {
  private Children() {}

  /** The row with all but its lists left out; empty if it has no children. */
  public static Map<String, Object> of(Body row) {
    return row instanceof Row ? Map.of() : listsIn(row.payload());
  }

  /** The row with the children of others after its own, but for those that it has already. */
  public static Body adopt(Body row, List<Object> others) {
    return row.withText(Json.write(join(row.payload(), others)));
  }

  private static Map<String, Object> listsIn(@Nullable Object node) {
    Map<String, Object> lists = new TreeMap<>();
    if (node instanceof Map) {
      ((Map<?, ?>) node)
          .forEach(
              (name, member) -> {
                Object inside = member instanceof List ? member : listsIn(member);
                if (!inside.equals(List.of()) && !inside.equals(Map.of())) {
                  lists.put(String.valueOf(name), inside);
                }
              });
    }
    return lists;
  }

  private static Object join(@Nullable Object own, List<Object> others) {
    if ((own == null || own instanceof Map) && others.stream().allMatch(Map.class::isInstance)) {
      Map<Object, List<Object>> byName = new LinkedHashMap<>();
      for (Object other : others) {
        ((Map<?, ?>) other)
            .forEach(
                (name, part) -> byName.computeIfAbsent(name, any -> new ArrayList<>()).add(part));
      }
      Map<Object, Object> joined = new LinkedHashMap<>(own == null ? Map.of() : (Map<?, ?>) own);
      byName.forEach((name, parts) -> joined.put(name, join(joined.get(name), parts)));
      return joined;
    }
    List<Object> joined = new ArrayList<>(elements(own));
    Set<String> known =
        joined.stream().map(Json::write).collect(Collectors.toCollection(HashSet::new));
    for (Object other : others) {
      // Twins in one list are two children, so a list is compared only with those before it.
      List<Object> fresh = new ArrayList<>(elements(other));
      fresh.removeIf(child -> known.contains(Json.write(child)));
      fresh.forEach(child -> known.add(Json.write(child)));
      joined.addAll(fresh);
    }
    return joined;
  }

  /** A single value where another row has a list is that list's one element. */
  private static List<?> elements(@Nullable Object node) {
    return node instanceof List ? (List<?>) node : node == null ? List.of() : List.of(node);
  }
}
