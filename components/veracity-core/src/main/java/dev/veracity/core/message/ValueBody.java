package dev.veracity.core.message;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** A body of {@linkplain Values#isStorable storable} Java values: a map, list, scalar or null. */
public final class ValueBody implements Body {
  @Nullable private final Object value;

  /** Takes the value over: the caller must not change it afterwards. */
  public ValueBody(@Nullable Object value) {
    this.value = value;
  }

  @Override
  public boolean hasFields() {
    return value instanceof Map || value instanceof List;
  }

  @Nullable
  @Override
  public Object get(FieldPath path) {
    return path.find(value);
  }

  @Nullable
  @Override
  public Object payload() {
    return value;
  }

  @Nullable
  @Override
  public String text() {
    return value == null ? null : Values.text(value);
  }

  @Override
  public Body with(FieldPath path, @Nullable Object field) {
    if (!hasFields()) {
      throw new UnchangeableException("the body has no fields; repair it as body");
    }
    return new ValueBody(set(value, path, path.stepsIn(value), field));
  }

  /** A copy of the tree along the steps, with the field at their end. */
  @Nullable
  static Object set(
      @Nullable Object node, FieldPath path, List<Object> steps, @Nullable Object field) {
    if (steps.isEmpty()) {
      return Values.like(node, field);
    }
    Object step = steps.get(0);
    List<Object> rest = steps.subList(1, steps.size());
    if (step instanceof String && (node == null || node instanceof Map)) {
      Map<Object, Object> map = Containers.map(Containers.classOf(node));
      map.putAll(node == null ? Map.of() : (Map<?, ?>) node);
      map.put(step, set(map.get(step), path, rest, field));
      return map;
    }
    if (step instanceof Integer && node instanceof List) {
      List<Object> list = Containers.list(Containers.classOf(node));
      list.addAll((List<?>) node);
      int index = (Integer) step;
      if (index >= 0 && index < list.size()) {
        list.set(index, set(list.get(index), path, rest, field));
        return list;
      }
    }
    throw new UnchangeableException("the body has no place for " + path);
  }

  @Override
  public Body withText(@Nullable String text) {
    if (text == null || !hasFields()) {
      return new ValueBody(text);
    }
    try {
      return text.equals(text()) ? this : new ValueBody(plain(Json.parse(text)));
    } catch (IOException e) {
      throw new UnchangeableException("the body is a map or list, so its new text must be JSON");
    } catch (NumberFormatException e) {
      throw new UnchangeableException("the new text has a number whose exponent is too large");
    }
  }

  /** The tree with Java's own numbers, which a route that reads the map expects. */
  @Nullable
  @SuppressWarnings("unchecked")
  private static Object plain(@Nullable Object tree) {
    if (tree instanceof Map) {
      ((Map<String, Object>) tree).replaceAll((name, member) -> plain(member));
    } else if (tree instanceof List) {
      ((List<Object>) tree).replaceAll(ValueBody::plain);
    } else if (tree instanceof JsonNumber) {
      BigDecimal number = new BigDecimal(tree.toString());
      return number.scale() == 0 ? Values.like(0, number) : number;
    }
    return tree;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ValueBody && Objects.deepEquals(value, ((ValueBody) other).value);
  }

  @Override
  public int hashCode() {
    return value instanceof byte[] ? 0 : Objects.hashCode(value);
  }
}
