package dev.veracity.core.expression;

import java.util.List;

/** {@code not}, also that of {@code not in} and its like. What is unknown stays so. */
final class Not extends Condition {
  final Node operand;

  Not(Span span, Node operand) {
    super(span, List.of(operand));
    this.operand = operand;
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object truth = operand.evaluateAs(Type.BOOLEAN, scope, at);
    return truth instanceof Boolean ? (Object) !(Boolean) truth : truth;
  }
}
