package dev.veracity.core.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * The fields of an XML element: its children by name, each attribute as {@code _name} and its own
 * text as {@code __text}. A name that comes again is a list, and a child with only text is that
 * text. A path reads the same whether an element came once or often, and with attributes or none.
 */
public final class XmlElement extends LinkedHashMap<String, Object> {
  static final String ATTRIBUTE = "_";
  static final String TEXT = "__text";

  private static final long serialVersionUID = 1L;

  private boolean hasChildren;

  XmlElement() {
    super(4);
  }

  /** The text of an element that has only text and attributes; any other value as it is. */
  @Nullable
  public static Object valueOf(@Nullable Object node) {
    return node instanceof XmlElement && !((XmlElement) node).hasChildren
        ? ((XmlElement) node).getOrDefault(TEXT, "")
        : node;
  }

  static String withoutPrefix(String name) {
    return name.substring(name.indexOf(':') + 1);
  }

  static boolean declaresNamespace(String attribute) {
    return attribute.equals("xmlns") || attribute.startsWith("xmlns:");
  }

  void addAttribute(String name, String value) {
    add(ATTRIBUTE + withoutPrefix(name), value);
  }

  void addChild(String name, Object child) {
    hasChildren = true;
    add(withoutPrefix(name), child);
  }

  /** What stands for the element once it has ended. */
  Object end(String text) {
    if (isEmpty()) {
      return text;
    }
    if (hasChildren ? !text.isBlank() : !text.isEmpty()) {
      add(TEXT, text);
    }
    return this;
  }

  @SuppressWarnings("unchecked")
  private void add(String name, Object value) {
    Object earlier = putIfAbsent(name, value);
    if (earlier instanceof List) {
      ((List<Object>) earlier).add(value);
    } else if (earlier != null) {
      put(name, new ArrayList<>(List.of(earlier, value)));
    }
  }

  /** The steps, with those joined again that are one name with dots in it. */
  List<Object> joined(List<Object> steps) {
    List<Object> joined = new ArrayList<>(steps.size());
    Object node = this;
    int next = 0;
    while (next < steps.size()) {
      Object step = steps.get(next++);
      String name = step.toString();
      for (int i = next; i < steps.size() && lacks(node, step); i++) {
        name = String.join(".", name, steps.get(i).toString());
        if (!lacks(node, name)) {
          step = name;
          next = i + 1;
        }
      }
      joined.add(step);
      node = take(node, step);
    }
    return joined;
  }

  private static boolean lacks(@Nullable Object node, Object step) {
    return node instanceof Map && step instanceof String && !((Map<?, ?>) node).containsKey(step);
  }

  /** One step down from a node of such a tree. */
  @Nullable
  static Object take(@Nullable Object node, Object step) {
    if (step instanceof Integer) {
      int index = (Integer) step;
      List<?> all = node == null ? List.of() : repeats(node);
      return index >= 0 && index < all.size() ? all.get(index) : null;
    }
    if (node instanceof Map) {
      return ((Map<?, ?>) node).get(step);
    }
    return node instanceof String && step.equals(TEXT) ? node : null;
  }

  /** What came once is a list of one. */
  static List<?> repeats(Object node) {
    return node instanceof List ? (List<?>) node : List.of(node);
  }
}
