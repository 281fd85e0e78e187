package dev.veracity.core.expression;

import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.message.Values;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** A condition as a query builder shows it: nested groups of simple rules. */
public final class Outline {
  private Outline() {}

  /**
   * A group has {@code join} ("and" or "or"), {@code not} and {@code rules}. A rule is a group; or
   * has a {@code name}, an {@code operator} such as "not in", and {@code values}, each with a
   * {@code type} and a {@code value}; or, where it is more than that, only its {@code text}.
   */
  public static Map<String, Object> of(String condition, Functions functions) {
    if (condition.isBlank()) {
      return group("and", false, List.of());
    }
    // Refuses a wrong text with its position.
    Expression.parse(condition, functions);
    Map<String, Object> root = outline(new Parser(condition, functions).parse(), functions);
    return root.containsKey("rules") ? root : group("and", false, List.of(root));
  }

  private static Map<String, Object> outline(Node node, Functions functions) {
    if (node instanceof Junction) {
      Junction junction = (Junction) node;
      return group(
          junction.isOr ? "or" : "and",
          false,
          junction.terms.stream()
              .map(term -> outline(term, functions))
              .collect(Collectors.toList()));
    }
    Node test = node instanceof AnyElement ? ((AnyElement) node).condition : node;
    // The "not" of "not in" has the same text as its test; one that stands before it has more.
    boolean negated = test instanceof Not && ((Not) test).operand.position == test.position;
    if (test instanceof Not && !negated) {
      Map<String, Object> inner = outline(((Not) test).operand, functions);
      boolean plainGroup = Boolean.FALSE.equals(inner.get("not"));
      return plainGroup
          ? group(
              String.valueOf(inner.get("join")),
              true,
              (List<?>) inner.getOrDefault("rules", List.of()))
          : group("and", true, List.of(inner));
    }
    Map<String, Object> rule =
        rule(negated ? ((Not) test).operand : test, negated ? "not " : "", functions);
    return rule != null ? rule : Map.of("text", node.span().text.strip());
  }

  @Nullable
  private static Map<String, Object> rule(Node test, String not, Functions functions) {
    if (test instanceof Comparison) {
      Comparison it = (Comparison) test;
      return rule(it.left, it.operator.symbols.get(0), List.of(it.right), functions);
    } else if (test instanceof Between) {
      Between it = (Between) test;
      return rule(it.operand, not + "between", List.of(it.low, it.high), functions);
    } else if (test instanceof Membership) {
      Membership it = (Membership) test;
      return rule(it.operand, not + "in", it.choices, functions);
    } else if (test instanceof TextMatch) {
      TextMatch it = (TextMatch) test;
      return rule(it.operand, not + it.operator.word, List.of(it.pattern), functions);
    } else if (test instanceof Absence) {
      Absence it = (Absence) test;
      return rule(it.operand, "is " + not + (it.orEmpty ? "empty" : "null"), List.of(), functions);
    }
    return null;
  }

  @Nullable
  private static Map<String, Object> rule(
      Node operand, String operator, List<Node> operands, Functions functions) {
    if (!(operand instanceof Name) || Literal.valuesOf(operands) == null) {
      return null;
    }
    List<Map<String, Object>> values = new ArrayList<>();
    for (Node literal : operands) {
      // Read again, because the tree holds it as the operator needs it, such as a compiled pattern.
      Object value =
          Expression.parse(literal.span().text, functions)
              .evaluateOrNull(Scope.of(new Message(new ValueBody(null), Map.of()), Instant.EPOCH));
      if (value == null) {
        return null;
      }
      values.add(Map.of("type", Literals.typeOf(value), "value", Values.text(value)));
    }
    return Map.of(
        "name",
        Lexer.quoteName(((Name) operand).canonical),
        "operator",
        operator,
        "values",
        values);
  }

  private static Map<String, Object> group(String join, boolean not, List<?> rules) {
    return Map.of("join", join, "not", not, "rules", rules);
  }
}
