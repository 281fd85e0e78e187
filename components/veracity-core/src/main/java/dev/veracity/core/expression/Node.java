package dev.veracity.core.expression;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.Nullable;

/** One immutable part of an expression's tree. */
abstract class Node {
  /** Where it starts in the expression's text. */
  final int position;

  /** The wildcards in it that no part of it goes through, outer lists first. */
  final Set<Wildcard> wildcards;

  private final String source;

  Node(Span span, Set<Wildcard> wildcards) {
    this.position = span.start;
    this.source = span.text;
    this.wildcards = wildcards;
  }

  Node(Span span, List<Node> parts) {
    this(span, wildcardsOf(parts));
  }

  /** A value, null or {@link Unknown}. */
  @Nullable
  abstract Object evaluate(Scope scope, Elements at);

  /** The type of every value that it gives, where the text alone tells. */
  Type type() {
    return Type.ANY;
  }

  /** Its value as this type, or {@link Unknown}. */
  Object evaluateAs(Type type, Scope scope, Elements at) {
    return type.require(this, evaluate(scope, at));
  }

  final Span span() {
    return new Span(position, source);
  }

  private static Set<Wildcard> wildcardsOf(List<Node> parts) {
    Set<Wildcard> all = new LinkedHashSet<>();
    for (Node part : parts) {
      all.addAll(part.wildcards);
    }
    return all.isEmpty() ? Set.of() : all;
  }

  /** As it was written, for a message. */
  @Override
  public final String toString() {
    return Unknown.shorten(source);
  }
}
