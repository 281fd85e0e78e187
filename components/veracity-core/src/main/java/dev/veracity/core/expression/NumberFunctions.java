package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The built-in functions on numbers. */
final class NumberFunctions {
  /** Those whose only argument can be a list. */
  static final Set<String> OVER_LISTS = Set.of("min", "max");

  private NumberFunctions() {}

  static List<Definition> all() {
    return List.of(
        unary(
            "floor(x)",
            "The nearest whole number at or below x.",
            x -> x.setScale(0, RoundingMode.FLOOR)),
        unary(
            "ceil(x)",
            "The nearest whole number at or above x.",
            x -> x.setScale(0, RoundingMode.CEILING)),
        Definition.of(
            "round(x[, places])",
            "x with at most this many decimals (0 unless given); a half goes away from zero.",
            Type.NUMBER,
            List.of(Type.NUMBER, Type.WHOLE),
            a -> round(a.number(0), a.whole(1, 0))),
        unary("abs(x)", "x without its sign.", BigDecimal::abs),
        extreme("min(x, …)", "The lowest of several values, or of one list.", -1),
        extreme("max(x, …)", "The highest of several values, or of one list.", 1),
        unary("number(x)", "x read as a number.", Numbers::plain));
  }

  private static Definition unary(
      String signature, String help, UnaryOperator<BigDecimal> function) {
    return Definition.of(
        signature, help, Type.NUMBER, List.of(Type.NUMBER), a -> function.apply(a.number(0)));
  }

  private static BigDecimal round(BigDecimal number, int places) {
    // Any number rounds to zero at the lower bound, so going further would only cost time.
    int scale = Math.max(-2 * Numbers.MAX_DIGITS - 1, Math.min(places, number.scale()));
    return Numbers.plain(number.setScale(scale, RoundingMode.HALF_UP));
  }

  private static Definition extreme(String signature, String help, int direction) {
    return new Definition(
        signature,
        help,
        Type.ANY,
        1,
        Definition.MANY,
        List.of(Type.ANY),
        Definition.MANY,
        a -> extreme(a, direction));
  }

  /** Of numbers, or of times if the first value is one. */
  private static Object extreme(Arguments arguments, int direction) {
    Object best = null;
    Type type = Type.NUMBER;
    for (int i = 0; i < arguments.size(); i++) {
      Object argument = arguments.get(i);
      for (Object value : argument instanceof List ? (List<?>) argument : List.of(argument)) {
        if (best == null && value != null && Times.read(value) != null) {
          type = Type.TIME;
        }
        Object read = type.require(arguments.node(i), value);
        if (read instanceof Unknown) {
          return read;
        }
        if (best == null || Ordering.compareAlike(read, best) == direction) {
          best = read;
        }
      }
    }
    return best == null ? arguments.unknown(() -> "has no value, because the list is empty") : best;
  }
}
