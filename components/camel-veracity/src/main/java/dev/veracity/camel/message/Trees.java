package dev.veracity.camel.message;

import dev.veracity.core.message.Containers;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import javax.annotation.Nullable;
import org.apache.camel.util.ObjectHelper;

/** Deep copies of storable values, so that a route and the store never share what can change. */
final class Trees {
  private static final Set<Class<?>> PLAIN =
      Set.of(
          HashMap.class, LinkedHashMap.class, ArrayList.class, HashSet.class, LinkedHashSet.class);

  private static final ClassValue<Boolean> WORTH_MAKING =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return !PLAIN.contains(type)
              && Modifier.isPublic(type.getModifiers())
              && Arrays.stream(type.getConstructors())
                  .anyMatch(constructor -> constructor.getParameterCount() == 0);
        }
      };

  private Trees() {}

  /** A copy for the store. */
  @Nullable
  static Object take(@Nullable Object value) {
    return copy(
        value,
        original ->
            plain(
                original,
                hasOwnClass(original)
                    ? original.getClass().getName()
                    : Containers.classOf(original)));
  }

  /** A copy for a route, in the classes that it came in. */
  @Nullable
  static Object give(@Nullable Object value, @Nullable ClassLoader loader) {
    return copy(value, stored -> ofItsClass(stored, loader));
  }

  /** Whether it is no plain map or collection, and a new one of its class would behave like it. */
  static boolean hasOwnClass(Object container) {
    if (!WORTH_MAKING.get(container.getClass())) {
      return false;
    }
    Object order = orderOf(container);
    return order == null || order.equals(orderOf(make(container.getClass())));
  }

  @Nullable
  private static Object orderOf(Object container) {
    if (container instanceof SortedMap) {
      return ((SortedMap<?, ?>) container).comparator();
    }
    return container instanceof SortedSet ? ((SortedSet<?>) container).comparator() : null;
  }

  private static Object ofItsClass(Object stored, @Nullable ClassLoader loader) {
    String name = Containers.classOf(stored);
    Class<?> type = name == null ? null : ObjectHelper.loadClass(name, loader);
    // Another application may collect it, which has no such class and expects none.
    if (type == null) {
      return plain(stored, null);
    }
    return stored instanceof Map
        ? make(type.asSubclass(Map.class))
        : make(type.asSubclass(Collection.class));
  }

  private static Object make(Class<?> type) {
    return org.apache.camel.support.ObjectHelper.newInstance(type);
  }

  private static Object plain(Object like, @Nullable String javaClass) {
    if (like instanceof Map) {
      return Containers.map(javaClass);
    }
    return like instanceof Set ? Containers.set(javaClass) : Containers.list(javaClass);
  }

  @Nullable
  @SuppressWarnings("unchecked")
  private static Object copy(@Nullable Object value, Function<Object, Object> empty) {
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
      Map<Object, Object> map = (Map<Object, Object>) empty.apply(value);
      ((Map<?, ?>) value).forEach((name, member) -> map.put(name, copy(member, empty)));
      return map;
    }
    if (value instanceof Collection) {
      Collection<Object> elements = (Collection<Object>) empty.apply(value);
      ((Collection<?>) value).forEach(element -> elements.add(copy(element, empty)));
      return elements;
    }
    return value;
  }
}
