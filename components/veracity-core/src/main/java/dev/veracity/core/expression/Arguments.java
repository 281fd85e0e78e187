package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** The arguments of one call for one record. */
final class Arguments {
  final Scope scope;

  final Call call;
  private final List<Node> nodes;
  private final Elements at;
  private final Object[] values;

  Arguments(Call call, List<Node> nodes, Scope scope, Elements at) {
    this.call = call;
    this.nodes = nodes;
    this.scope = scope;
    this.at = at;
    this.values = new Object[nodes.size()];
  }

  int size() {
    return values.length;
  }

  Node node(int index) {
    return nodes.get(index);
  }

  /** Evaluates one now: a value, null or {@link Unknown}. */
  @Nullable
  Object evaluate(int index) {
    return node(index).evaluate(scope, at);
  }

  /** Evaluates one as this type and keeps it for the getters; gives it, or {@link Unknown}. */
  Object load(int index, Type type) {
    values[index] = node(index).evaluateAs(type, scope, at);
    return values[index];
  }

  Object get(int index) {
    return values[index];
  }

  String text(int index) {
    return (String) values[index];
  }

  BigDecimal number(int index) {
    return (BigDecimal) values[index];
  }

  int whole(int index, int ifLeftOut) {
    return index < size() ? (Integer) values[index] : ifLeftOut;
  }

  /** The call has no value, for a reason that goes on from its text. */
  Unknown unknown(Supplier<String> fault) {
    return new Unknown(() -> call + " " + fault.get(), null);
  }

  /** The same, for a reason that quotes something of the record. */
  Unknown unknown(String fault, Supplier<String> quote) {
    return new Unknown(() -> call + " " + fault, quote);
  }
}
