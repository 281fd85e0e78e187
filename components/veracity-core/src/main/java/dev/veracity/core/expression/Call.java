package dev.veracity.core.expression;

import java.util.List;
import javax.annotation.Nullable;

/** A function with its arguments. */
final class Call extends Node {
  private final Definition function;
  private final List<Node> arguments;

  Call(Span span, Definition function, List<Node> arguments) {
    super(span, arguments);
    this.function = function;
    this.arguments = List.copyOf(arguments);
  }

  @Nullable
  @Override
  Object evaluate(Scope scope, Elements at) {
    return function.apply(new Arguments(this, arguments, scope, at));
  }

  @Override
  Type type() {
    return function.result;
  }
}
