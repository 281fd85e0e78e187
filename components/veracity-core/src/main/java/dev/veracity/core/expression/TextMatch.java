package dev.veracity.core.expression;

import com.google.re2j.Pattern;
import dev.veracity.core.message.Values;
import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;

/** {@code like}, {@code matches}, {@code contains}, {@code startsWith} and {@code endsWith}. */
final class TextMatch extends Condition {
  enum Operator {
    LIKE("like", Type.LIKE, (text, pattern) -> ((Pattern) pattern).matches(text)),
    MATCHES("matches", Type.REGEX, (text, pattern) -> ((Pattern) pattern).matches(text)),
    CONTAINS("contains", Type.TEXT, (text, part) -> text.contains((String) part)),
    STARTS_WITH("startsWith", Type.TEXT, (text, part) -> text.startsWith((String) part)),
    ENDS_WITH("endsWith", Type.TEXT, (text, part) -> text.endsWith((String) part));

    final String word;
    final Type needs;
    final BiPredicate<String, Object> holds;

    Operator(String word, Type needs, BiPredicate<String, Object> holds) {
      this.word = word;
      this.needs = needs;
      this.holds = holds;
    }
  }

  final Node operand;
  final Operator operator;
  final Node pattern;

  TextMatch(Span span, Node operand, Operator operator, Node pattern) {
    super(span, List.of(operand, pattern));
    this.operand = operand;
    this.operator = operator;
    this.pattern = Literal.prepare(pattern, operator.needs);
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Object value = operand.evaluate(scope, at);
    if (value == null || value instanceof Unknown) {
      return Type.ANY.require(operand, value);
    }
    Object wanted = pattern.evaluateAs(operator.needs, scope, at);
    if (wanted instanceof Unknown) {
      return wanted;
    }
    if (operator == Operator.CONTAINS && value instanceof Collection) {
      return ((Collection<?>) value)
          .stream().anyMatch(e -> e != null && Values.text(e).equals(wanted));
    }
    return operator.holds.test(Values.text(value), wanted);
  }
}
