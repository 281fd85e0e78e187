package dev.veracity.camel.message;

import com.fasterxml.jackson.core.TreeNode;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.veracity.core.message.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * The Java types that a value's JSON leaves out. A shape is a type; or, for a map or list of mixed
 * classes, a map or list of its members' shapes.
 */
final class Shapes {
  private static final TypeFactory TYPES = TypeFactory.defaultInstance();
  private static final JavaType ANY = TypeFactory.unknownType();

  private Shapes() {}

  /** A type's canonical name, or JSON of such names. */
  static String of(Object value) {
    Object shape = Objects.requireNonNull(shapeOf(value, 0));
    return shape instanceof Type ? shape.toString() : Json.write(shape);
  }

  @Nullable
  private static Object shapeOf(@Nullable Object value, int depth) {
    if (value == null) {
      return null;
    } else if (depth > Json.MAX_DEPTH) {
      throw Bodies.unstorable(value, "it is nested deeper than " + Json.MAX_DEPTH + " levels");
    } else if (value instanceof Map) {
      return ofMap((Map<?, ?>) value, depth);
    } else if (value instanceof Collection) {
      return ofCollection((Collection<?>) value, depth);
    }
    // Jackson would use these up, or write their insides.
    if (value instanceof Iterator
        || value instanceof AutoCloseable
        || value instanceof org.w3c.dom.Node
        || value instanceof javax.xml.transform.Source
        || (value instanceof Iterable && !(value instanceof TreeNode))) {
      throw Bodies.unstorable(value, "it is a view of data, not a value");
    }
    return new Type(
        TYPES.constructType(
            value instanceof Enum ? ((Enum<?>) value).getDeclaringClass() : value.getClass()));
  }

  @SuppressWarnings("unchecked")
  private static Object ofMap(Map<?, ?> map, int depth) {
    JavaType key = common(shapesOf(map.keySet(), depth));
    List<Object> shapes = shapesOf(map.values(), depth);
    JavaType member = common(shapes);
    if (key != null && member != null) {
      Class<?> own = Trees.hasOwnClass(map) ? map.getClass() : LinkedHashMap.class;
      return new Type(
          own.getTypeParameters().length == 2
              ? TYPES.constructMapType((Class<Map<?, ?>>) own, key, member)
              : TYPES.constructType(own));
    }
    if (key == null || !key.hasRawClass(String.class)) {
      throw Bodies.unstorable(map, "it mixes classes, and not all of its keys are text");
    }
    Map<Object, Object> members = new LinkedHashMap<>();
    Iterator<Object> each = shapes.iterator();
    map.keySet().forEach(name -> members.put(name, each.next()));
    return members;
  }

  @SuppressWarnings("unchecked")
  private static Object ofCollection(Collection<?> elements, int depth) {
    List<Object> shapes = shapesOf(elements, depth);
    JavaType element = common(shapes);
    if (element != null) {
      Class<?> plain = elements instanceof Set ? LinkedHashSet.class : ArrayList.class;
      Class<?> own = Trees.hasOwnClass(elements) ? elements.getClass() : plain;
      return new Type(
          own.getTypeParameters().length == 1
              ? TYPES.constructCollectionType((Class<Collection<?>>) own, element)
              : TYPES.constructType(own));
    }
    if (!(elements instanceof List)) {
      throw Bodies.unstorable(elements, "it mixes classes, and is no list");
    }
    return shapes;
  }

  private static List<Object> shapesOf(Collection<?> values, int depth) {
    return values.stream().map(value -> shapeOf(value, depth + 1)).collect(Collectors.toList());
  }

  /** Null if they differ. */
  @Nullable
  private static JavaType common(List<Object> shapes) {
    JavaType common = null;
    for (Object shape : shapes) {
      if (shape instanceof Type && (common == null || common.equals(((Type) shape).type))) {
        common = ((Type) shape).type;
      } else if (shape != null) {
        return null;
      }
    }
    return common == null ? ANY : common;
  }

  /** Is written as its canonical name. */
  private static final class Type {
    final JavaType type;

    Type(JavaType type) {
      this.type = type;
    }

    @Override
    public String toString() {
      return type.toCanonical();
    }
  }
}
