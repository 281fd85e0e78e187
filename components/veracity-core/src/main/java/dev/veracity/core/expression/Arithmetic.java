package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/** A flat chain of {@code + -}, or of {@code * /}. Beside a time, a number counts seconds. */
final class Arithmetic extends Node {
  private final List<Node> operands;

  /** One character for each operand but the first. */
  private final String operators;

  private final Type type;

  Arithmetic(Span span, List<Node> operands, String operators) {
    super(span, operands);
    this.operators = operators;
    this.operands = operands.stream().map(this::prepare).collect(Collectors.toList());
    this.type = resultType();
  }

  private boolean isSum() {
    return operators.charAt(0) == '+' || operators.charAt(0) == '-';
  }

  private Node prepare(Node operand) {
    Object value = operand instanceof Literal ? ((Literal) operand).value : null;
    if (isSum() && value instanceof String && Numbers.read(value) == null) {
      if (Times.read(value) == null) {
        throw new Mistake(
            operand.position,
            operand
                + " is not a number or a date. Use concatenate to join text, and duration for a length of time.");
      }
      return Literal.prepare(operand, Type.TIME);
    }
    return Literal.prepare(operand, Type.NUMBER);
  }

  private Type resultType() {
    if (!isSum()) {
      return Type.NUMBER;
    }
    boolean restAreNumbers = operands.stream().skip(1).allMatch(o -> o.type() == Type.NUMBER);
    Type first = operands.get(0).type();
    return restAreNumbers && (first == Type.NUMBER || first == Type.TIME) ? first : Type.ANY;
  }

  @Override
  Type type() {
    return type;
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object result = operand(0, scope, at);
    for (int i = 1; i < operands.size() && !(result instanceof Unknown); i++) {
      Object next = operand(i, scope, at);
      if (next instanceof Unknown) {
        return next;
      }
      char operator = operators.charAt(i - 1);
      result =
          result instanceof Instant || next instanceof Instant
              ? withTime(result, operator, next)
              : withNumbers((BigDecimal) result, operator, (BigDecimal) next);
    }
    return result;
  }

  private Object operand(int index, Scope scope, Elements at) {
    Node node = operands.get(index);
    Object value = node.evaluate(scope, at);
    Instant time = value != null && isSum() ? Times.read(value) : null;
    return time != null ? time : Type.NUMBER.require(node, value);
  }

  private Object withNumbers(BigDecimal left, char operator, BigDecimal right) {
    BigDecimal result;
    if (operator == '+') {
      result = left.add(right);
    } else if (operator == '-') {
      result = left.subtract(right);
    } else if (operator == '*') {
      result = left.multiply(right);
    } else if (right.signum() == 0) {
      return unknown("divides by zero");
    } else {
      result = Numbers.divide(left, right);
    }
    result = Numbers.plain(result);
    return Numbers.fits(result)
        ? result
        : unknown("has more than " + Numbers.MAX_DIGITS + " digits");
  }

  private Object withTime(Object left, char operator, Object right) {
    if (right instanceof Instant && (operator == '+') == left instanceof Instant) {
      return unknown(operator == '+' ? "adds two dates" : "takes a date from a number");
    }
    BigDecimal seconds =
        operator == '+'
            ? seconds(left).add(seconds(right))
            : seconds(left).subtract(seconds(right));
    if (left instanceof Instant && right instanceof Instant) {
      return seconds;
    }
    Instant time = Times.ofSeconds(seconds);
    return time == null ? unknown("is outside the years 0 to 9999") : time;
  }

  private static BigDecimal seconds(Object value) {
    return value instanceof Instant ? Times.seconds((Instant) value) : (BigDecimal) value;
  }

  private Unknown unknown(String fault) {
    return new Unknown(() -> this + " " + fault, null);
  }
}
