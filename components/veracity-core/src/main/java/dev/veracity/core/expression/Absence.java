package dev.veracity.core.expression;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** {@code is null} and {@code is empty}. As in SQL, both hold for what is unknown. */
final class Absence extends Condition {
  final Node operand;
  final boolean orEmpty;

  Absence(Span span, Node operand, boolean orEmpty) {
    super(span, List.of(operand));
    this.operand = operand;
    this.orEmpty = orEmpty;
  }

  static boolean isEmpty(Object value) {
    if (value instanceof String) {
      return ((String) value).isBlank();
    }
    return (value instanceof Collection && ((Collection<?>) value).isEmpty())
        || (value instanceof Map && ((Map<?, ?>) value).isEmpty())
        || (value instanceof byte[] && ((byte[]) value).length == 0);
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object value = operand.evaluate(scope, at);
    return value == null || value instanceof Unknown || (orEmpty && isEmpty(value));
  }
}
