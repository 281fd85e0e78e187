package dev.veracity.core.expression;

import java.util.List;

/** A condition with wildcards, which holds if it does for any element. */
final class AnyElement extends Condition {
  final Node condition;

  AnyElement(Node condition) {
    super(condition.span(), List.of());
    this.condition = condition;
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object[] result = {false};
    at.forEach(
        condition.wildcards,
        scope,
        each -> {
          result[0] = join(true, result[0], condition.evaluateAs(Type.BOOLEAN, scope, each));
          return !Boolean.TRUE.equals(result[0]);
        });
    return result[0];
  }
}
