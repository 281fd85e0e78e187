package dev.veracity.core.expression;

import java.util.List;

/** A chain of {@code and}, or of {@code or}. It is flat, so its length costs no stack. */
final class Junction extends Condition {
  final boolean isOr;
  final List<Node> terms;

  Junction(Span span, boolean isOr, List<Node> terms) {
    super(span, terms);
    this.isOr = isOr;
    this.terms = List.copyOf(terms);
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    Boolean deciding = isOr;
    Object result = !isOr;
    for (int i = 0; i < terms.size() && !deciding.equals(result); i++) {
      result = join(deciding, result, terms.get(i).evaluateAs(Type.BOOLEAN, scope, at));
    }
    return result;
  }
}
