package dev.veracity.core.expression;

import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** A text, number, boolean or null that is written out. */
final class Literal extends Node {
  @Nullable final Object value;

  /** The type that the value has already been read as. */
  private final Type prepared;

  Literal(Span span, @Nullable Object value) {
    this(span, value, Type.ANY);
  }

  private Literal(Span span, @Nullable Object value, Type prepared) {
    super(span, Set.of());
    this.value = value;
    this.prepared = prepared;
  }

  /** The node; a literal is read as this type now, once, and refused if it can't be. */
  static Node prepare(Node node, Type type) {
    Object value = node instanceof Literal ? ((Literal) node).value : null;
    if (value == null) {
      return node;
    }
    return replacing(node, type.require(node, value), type);
  }

  /** The value of a node that reads nothing of a record, refused now if it is unknown. */
  static Node fold(Node constant) {
    Scope nothing = Scope.of(new Message(new ValueBody(null), Map.of()), Instant.EPOCH);
    return replacing(constant, constant.evaluate(nothing, Elements.NONE), Type.ANY);
  }

  private static Literal replacing(Node node, @Nullable Object value, Type type) {
    if (value instanceof Unknown) {
      throw new Mistake(node.position, ((Unknown) value).toException().getMessage() + ".");
    }
    return new Literal(node.span(), value, type);
  }

  /** The values of these nodes, or null unless all are literals. */
  @Nullable
  static List<Object> valuesOf(List<Node> nodes) {
    List<Object> values = new ArrayList<>();
    for (Node node : nodes) {
      if (!(node instanceof Literal)) {
        return null;
      }
      values.add(((Literal) node).value);
    }
    return Collections.unmodifiableList(values);
  }

  @Nullable
  @Override
  Object evaluate(Scope scope, Elements at) {
    return value;
  }

  @Override
  Object evaluateAs(Type type, Scope scope, Elements at) {
    return type == prepared && value != null ? value : type.require(this, value);
  }

  @Override
  Type type() {
    return value == null ? Type.ANY : Type.of(value);
  }
}
