package dev.veracity.core.expression;

import java.util.List;

/** A node that is true, false or unknown. */
abstract class Condition extends Node {
  Condition(Span span, List<Node> parts) {
    super(span, parts);
  }

  /** Any node as a condition. With a wildcard, it holds if it does for any element. */
  static Node of(Node node) {
    return node.wildcards.isEmpty() ? node : new AnyElement(node);
  }

  /** A Boolean or {@link Unknown}. */
  @Override
  abstract Object evaluate(Scope scope, Elements at);

  @Override
  final Type type() {
    return Type.BOOLEAN;
  }

  /**
   * The {@code or} (decided by true) or {@code and} (by false) of an undecided result and the next.
   */
  static Object join(Boolean deciding, Object soFar, Object next) {
    return deciding.equals(next) || !(soFar instanceof Unknown) ? next : soFar;
  }
}
