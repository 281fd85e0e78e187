package dev.veracity.core.expression;

import java.util.List;

/** {@code between … and …}, which includes both ends. */
final class Between extends Condition {
  final Node operand;
  final Node low;
  final Node high;

  Between(Span span, Node operand, Node low, Node high) {
    super(span, List.of(operand, low, high));
    this.operand = operand;
    this.low = Comparison.against(operand, low);
    this.high = Comparison.against(operand, high);
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object value = operand.evaluate(scope, at);
    Object above =
        Comparison.test(operand, value, Comparison.Operator.AT_LEAST, low, low.evaluate(scope, at));
    if (Boolean.FALSE.equals(above)) {
      return false;
    }
    return join(
        false,
        above,
        Comparison.test(
            operand, value, Comparison.Operator.AT_MOST, high, high.evaluate(scope, at)));
  }
}
