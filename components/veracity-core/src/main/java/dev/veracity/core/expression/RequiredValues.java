package dev.veracity.core.expression;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the {@code =} and {@code in} tests that every matching record must pass. */
final class RequiredValues {
  private final Map<String, List<Object>> found = new LinkedHashMap<>();

  private RequiredValues() {}

  static Map<String, List<Object>> of(Node condition) {
    RequiredValues required = new RequiredValues();
    required.visit(condition);
    return Collections.unmodifiableMap(required.found);
  }

  private void visit(Node node) {
    if (node instanceof Junction && !((Junction) node).isOr) {
      ((Junction) node).terms.forEach(this::visit);
    } else if (node instanceof AnyElement) {
      visit(((AnyElement) node).condition);
    } else if (node instanceof Membership) {
      add(((Membership) node).operand, ((Membership) node).choices);
    } else if (node instanceof Comparison
        && ((Comparison) node).operator == Comparison.Operator.EQUAL) {
      Comparison comparison = (Comparison) node;
      add(comparison.left, List.of(comparison.right));
      add(comparison.right, List.of(comparison.left));
    }
  }

  /** Either of two tests on one name is required, and the shorter list narrows more. */
  private void add(Node name, List<Node> choices) {
    List<Object> values = Literal.valuesOf(choices);
    if (name instanceof Name && values != null) {
      found.merge(((Name) name).canonical, values, (a, b) -> b.size() < a.size() ? b : a);
    }
  }
}
