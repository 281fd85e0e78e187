package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** {@code in (…)}. A list of only texts, or of only numbers, is searched as a set. */
final class Membership extends Condition {
  final Node operand;
  final List<Node> choices;

  @Nullable private final Set<Object> texts;
  @Nullable private final Set<Object> numbers;

  Membership(Span span, Node operand, List<Node> choices) {
    super(span, Stream.concat(Stream.of(operand), choices.stream()).collect(Collectors.toList()));
    this.operand = operand;
    this.choices =
        choices.stream().map(c -> Comparison.against(operand, c)).collect(Collectors.toList());
    List<Object> values = Literal.valuesOf(this.choices);
    this.texts = values != null && allAre(String.class, values) ? new HashSet<>(values) : null;
    this.numbers =
        values != null && allAre(BigDecimal.class, values) ? new TreeSet<>(values) : null;
  }

  private static boolean allAre(Class<?> type, List<Object> values) {
    return values.stream().allMatch(type::isInstance);
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object value = operand.evaluate(scope, at);
    if (value == null || value instanceof Unknown) {
      return Type.ANY.require(operand, value);
    }
    if (texts != null && value instanceof String) {
      return texts.contains(value);
    }
    if (numbers != null && !(value instanceof Boolean)) {
      Object number = Type.NUMBER.require(operand, value);
      return number instanceof Unknown ? number : numbers.contains(number);
    }
    Object result = false;
    for (int i = 0; i < choices.size() && !Boolean.TRUE.equals(result); i++) {
      Node choice = choices.get(i);
      result =
          join(
              true,
              result,
              Comparison.test(
                  operand, value, Comparison.Operator.EQUAL, choice, choice.evaluate(scope, at)));
    }
    return result;
  }
}
