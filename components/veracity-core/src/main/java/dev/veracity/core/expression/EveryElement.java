package dev.veracity.core.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.Nullable;

/** A value with wildcards outside any condition: the list of its values for all elements. */
final class EveryElement extends Node {
  private final Node value;
  private final boolean wholeList;

  /** With {@code wholeList}, it goes through a list even where an element of it is chosen. */
  EveryElement(Node value, boolean wholeList) {
    super(value.span(), Set.of());
    this.value = value;
    this.wholeList = wholeList;
  }

  @Nullable
  @Override
  Object evaluate(Scope scope, Elements at) {
    Elements chosen = wholeList ? Elements.NONE : at;
    if (value.wildcards.stream().allMatch(chosen::has)) {
      return value.evaluate(scope, chosen);
    }
    List<Object> values = new ArrayList<>();
    chosen.forEach(
        value.wildcards,
        scope,
        each -> {
          Object next = value.evaluate(scope, each);
          values.add(next);
          return !(next instanceof Unknown);
        });
    Object last = values.isEmpty() ? null : values.get(values.size() - 1);
    return last instanceof Unknown ? last : values;
  }
}
