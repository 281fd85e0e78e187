package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import java.util.List;
import java.util.function.IntPredicate;
import javax.annotation.Nullable;

/** {@code = != < <= > >=}. */
final class Comparison extends Condition {
  private static final Type[] ORDERED = {Type.NUMBER, Type.TIME};

  enum Operator {
    EQUAL(order -> order == 0, "=", "=="),
    UNEQUAL(order -> order != 0, "!=", "<>"),
    LESS(order -> order < 0, "<"),
    AT_MOST(order -> order <= 0, "<="),
    GREATER(order -> order > 0, ">"),
    AT_LEAST(order -> order >= 0, ">=");

    final IntPredicate holds;
    final List<String> symbols;

    Operator(IntPredicate holds, String... symbols) {
      this.holds = holds;
      this.symbols = List.of(symbols);
    }
  }

  final Node left;
  final Operator operator;
  final Node right;

  Comparison(Span span, Node left, Operator operator, Node right) {
    super(span, List.of(left, right));
    this.left = against(right, left);
    this.operator = operator;
    this.right = against(left, right);
  }

  /** The operand; a literal is read as the other side's type, and refused if it can never match. */
  static Node against(Node other, Node operand) {
    if (!(operand instanceof Literal)) {
      return operand;
    }
    Object value = ((Literal) operand).value;
    if (value == null) {
      throw new Mistake(
          operand.position, "nothing can be compared with null. Write is null or is not null.");
    }
    if (other instanceof Name) {
      Statuses.check((Name) other, operand, value);
    }
    return other.type() == Type.TEXT ? operand : Literal.prepare(operand, other.type());
  }

  @Override
  Object evaluate(Scope scope, Elements at) {
    return test(left, left.evaluate(scope, at), operator, right, right.evaluate(scope, at));
  }

  static Object test(
      Node left, @Nullable Object a, Operator operator, Node right, @Nullable Object b) {
    Object order =
        order(left, a, right, b, operator != Operator.EQUAL && operator != Operator.UNEQUAL);
    return order instanceof Integer ? (Object) operator.holds.test((Integer) order) : order;
  }

  /** -1, 0, 1 or {@link Unknown}. When ranked, two texts that spell numbers or times are those. */
  static Object order(
      Node left, @Nullable Object a, Node right, @Nullable Object b, boolean ranked) {
    if (a == null || a instanceof Unknown) {
      return Type.ANY.require(left, a);
    }
    if (b == null || b instanceof Unknown) {
      return Type.ANY.require(right, b);
    }
    Type type = common(Type.of(a), Type.of(b));
    if (type == Type.TEXT) {
      return orderOfTexts(Values.text(a), Values.text(b), ranked);
    }
    Object x = type.require(left, a);
    Object y = type.require(right, b);
    return x instanceof Unknown ? x : y instanceof Unknown ? y : Ordering.compareAlike(x, y);
  }

  private static Type common(Type left, Type right) {
    return left == Type.TEXT || right == Type.BOOLEAN ? right : left;
  }

  private static int orderOfTexts(String left, String right, boolean ranked) {
    for (int i = 0; ranked && i < ORDERED.length; i++) {
      Object x = ORDERED[i].read(left);
      Object y = x == null ? null : ORDERED[i].read(right);
      if (x != null && y != null) {
        return Ordering.compareAlike(x, y);
      }
    }
    return Ordering.compareAlike(left, right);
  }
}
