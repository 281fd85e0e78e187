package dev.veracity.camel.message;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** Deep copies of storable values, so that a route and the store never share what can change. */
final class Trees {
  private Trees() {}

  @Nullable
  static Object copy(@Nullable Object value) {
    if (value == null || value instanceof String || value instanceof Number) {
      return value;
    }
    if (value instanceof byte[]) {
      return ((byte[]) value).clone();
    }
    if (value instanceof Date) {
      return ((Date) value).clone();
    }
    if (value instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>((Map<?, ?>) value);
      map.replaceAll((name, member) -> copy(member));
      return map;
    }
    if (value instanceof Collection) {
      Collection<Object> elements =
          value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
      ((Collection<?>) value).forEach(element -> elements.add(copy(element)));
      return elements;
    }
    return value;
  }
}
