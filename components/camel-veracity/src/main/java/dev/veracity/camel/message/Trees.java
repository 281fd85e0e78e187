package dev.veracity.camel.message;

import dev.veracity.core.message.Containers;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.TypedText;
import dev.veracity.core.message.Values;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import javax.annotation.Nullable;
import org.apache.camel.support.ObjectHelper;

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

  /** A copy of a storable value, for the store. */
  @Nullable
  static Object take(@Nullable Object value) {
    return take(value, 0);
  }

  /**
   * The same with {@linkplain StandIns stand-ins}; the value itself if it still can't be stored.
   */
  @Nullable
  static Object takeHeader(@Nullable Object value) {
    if (value == null || value instanceof String || value instanceof HeaderList) {
      return value;
    }
    try {
      return take(value);
    } catch (Unstorable e) {
      return value;
    }
  }

  @Nullable
  private static Object take(@Nullable Object given, int depth) {
    if (given == null || given instanceof String) {
      return given;
    }
    boolean nested = given instanceof Map || given instanceof List || given instanceof Set;
    if (!nested && Values.isStorable(given)) {
      return copyOfScalar(given);
    }
    Object value = nested ? given : StandIns.of(given);
    if (value instanceof TypedText) {
      return value;
    }
    if ((!nested && value == given) || depth >= Json.MAX_DEPTH) {
      throw new Unstorable();
    }
    String javaClass = hasOwnClass(value) ? value.getClass().getName() : Containers.classOf(value);
    return fill(plain(value, javaClass), value, member -> take(member, depth + 1));
  }

  /** A copy for a route, in the classes that it came in. */
  @Nullable
  static Object give(@Nullable Object value, @Nullable ClassLoader loader) {
    if (value == null || value instanceof String) {
      return value;
    }
    if (value instanceof TypedText) {
      return StandIns.value((TypedText) value, loader);
    }
    if (!(value instanceof Map || value instanceof Collection)) {
      return copyOfScalar(value);
    }
    Class<?> type = StandIns.find(Containers.classOf(value), loader);
    Object copy = fill(emptyLike(value, type), value, member -> give(member, loader));
    return type != null && type.isArray() ? StandIns.array((List<?>) copy, type) : copy;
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

  private static Object emptyLike(Object stored, @Nullable Class<?> type) {
    if (type == null || type.isArray()) {
      return plain(stored, null);
    }
    return stored instanceof Map
        ? make(type.asSubclass(Map.class))
        : make(type.asSubclass(Collection.class));
  }

  private static Object make(Class<?> type) {
    return ObjectHelper.newInstance(type);
  }

  private static Object plain(Object like, @Nullable String javaClass) {
    if (like instanceof Map) {
      return Containers.map(javaClass);
    }
    return like instanceof Set ? Containers.set(javaClass) : Containers.list(javaClass);
  }

  @SuppressWarnings("unchecked")
  private static Object fill(Object empty, Object from, UnaryOperator<Object> copy) {
    if (from instanceof Map) {
      ((Map<?, ?>) from)
          .forEach(
              (name, member) ->
                  ((Map<Object, Object>) empty).put(copy.apply(name), copy.apply(member)));
    } else {
      ((Collection<?>) from).forEach(each -> ((Collection<Object>) empty).add(copy.apply(each)));
    }
    return empty;
  }

  private static Object copyOfScalar(Object value) {
    if (value instanceof byte[]) {
      return ((byte[]) value).clone();
    }
    return value instanceof Date ? ((Date) value).clone() : value;
  }

  /** Ends a copy. It has no stack trace, as a route may have such a header on every message. */
  private static final class Unstorable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unstorable() {
      super(null, null, false, false);
    }
  }
}
