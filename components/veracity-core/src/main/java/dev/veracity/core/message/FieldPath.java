package dev.veracity.core.message;

import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** The way to a field: {@code price}, {@code a.b}, {@code items[0].sku} or {@code items[*].sku}. */
public final class FieldPath {
  /** The step that stands for every element of a list. */
  public static final Integer EACH = -1;

  private static final Pattern STEP = Pattern.compile("\\[(\\*|[0-9]{1,9})]|\\.|\\z");

  private final String text;
  private final List<Object> steps;

  private FieldPath(String text, List<Object> steps) {
    this.text = text;
    this.steps = List.copyOf(steps);
  }

  public static FieldPath parse(String text) {
    List<Object> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text);
    for (int from = 0; step.find(); from = step.end()) {
      if (step.start() > from) {
        steps.add(text.substring(from, step.start()));
      }
      if (step.group(1) != null) {
        steps.add(step.group(1).equals("*") ? EACH : Integer.valueOf(step.group(1)));
      }
    }
    if (steps.isEmpty()) {
      throw new UsageException("'" + text + "' names no field. Write a name such as price or a.b.");
    }
    return new FieldPath(text, steps);
  }

  /** Each step is a member's name, an index or {@link #EACH}. */
  public List<Object> steps() {
    return steps;
  }

  public boolean hasWildcard() {
    return steps.contains(EACH);
  }

  /** The steps to take in this tree: a member that is named like the whole path comes first. */
  List<Object> stepsIn(@Nullable Object tree) {
    if (tree instanceof XmlElement) {
      return ((XmlElement) tree).joined(steps);
    }
    boolean flat = steps.size() > 1 && tree instanceof Map && ((Map<?, ?>) tree).containsKey(text);
    return flat ? List.of(text) : steps;
  }

  /** The value here in a tree of maps and lists, or null. */
  @Nullable
  public Object find(@Nullable Object tree) {
    return XmlElement.valueOf(reach(tree));
  }

  /** What a wildcard after this path stands for, or null if there is no list here. */
  @Nullable
  public List<?> elementsIn(@Nullable Object tree) {
    Object node = reach(tree);
    if (node != null && tree instanceof XmlElement) {
      return XmlElement.repeats(node);
    }
    return node instanceof List ? (List<?>) node : null;
  }

  @Nullable
  private Object reach(@Nullable Object tree) {
    Object node = tree;
    for (Object step : stepsIn(tree)) {
      if (tree instanceof XmlElement) {
        node = XmlElement.take(node, step);
      } else if (node instanceof Map) {
        node = ((Map<?, ?>) node).get(step);
      } else if (node instanceof List && step instanceof Integer) {
        List<?> list = (List<?>) node;
        int index = (Integer) step;
        node = index >= 0 && index < list.size() ? list.get(index) : null;
      } else {
        return null;
      }
    }
    return node;
  }

  /** This path once for each element that its wildcards stand for in a body. */
  public List<FieldPath> expand(Body body) {
    int wildcard = text.indexOf("[*]");
    if (wildcard < 0) {
      return List.of(this);
    }
    String before = text.substring(0, wildcard);
    Object list = before.isEmpty() ? body.payload() : parse(before).elementsIn(body.payload());
    List<FieldPath> paths = new ArrayList<>();
    for (int i = 0; list instanceof List && i < ((List<?>) list).size(); i++) {
      paths.addAll(parse(before + "[" + i + "]" + text.substring(wildcard + 3)).expand(body));
    }
    return paths;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof FieldPath && text.equals(((FieldPath) other).text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
