package dev.veracity.core.expression;

import static dev.veracity.core.expression.UnknownValueException.QUOTE;

import dev.veracity.core.error.Cause;
import dev.veracity.core.error.RecordError;
import java.util.List;
import javax.annotation.Nullable;

/** The built-in functions that choose between values or ask about the record. */
final class ChoiceFunctions {
  static final String HAS_ERROR = "hasError";
  static final String HAS_CAUSE = "hasCause";

  private ChoiceFunctions() {}

  static List<Definition> all() {
    return List.of(
        new Definition(
            "if(condition, then, else)",
            "One of two values; only that one is evaluated.",
            Type.ANY,
            3,
            3,
            List.of(Type.BOOLEAN, Type.ANY),
            1,
            a -> a.evaluate((Boolean) a.get(0) ? 1 : 2)),
        new Definition(
            "coalesce(x, …)",
            "The first value that is neither null nor unknown.",
            Type.ANY,
            1,
            Definition.MANY,
            List.of(Type.ANY),
            0,
            ChoiceFunctions::coalesce),
        new Definition(
            "lookup(list, value[, default])",
            "What a lookup list has for a value; else the default, or unknown.",
            Type.ANY,
            2,
            3,
            List.of(Type.TEXT, Type.TEXT, Type.ANY),
            2,
            ChoiceFunctions::lookup),
        Definition.of(
            HAS_ERROR + "(code[, field])",
            "Whether the record has an error with this code, in this field if given.",
            Type.BOOLEAN,
            List.of(Type.TEXT, Type.TEXT),
            ChoiceFunctions::hasError),
        new Definition(
            HAS_CAUSE + "(code, message, …)",
            "Whether the record has an error with this code and one of these messages, but for ids and numbers.",
            Type.BOOLEAN,
            2,
            Definition.MANY,
            List.of(Type.TEXT, Type.CAUSE),
            Definition.MANY,
            ChoiceFunctions::hasCause));
  }

  /** With nothing to give, it is as its last argument: null, or unknown. */
  @Nullable
  private static Object coalesce(Arguments arguments) {
    Object value = null;
    for (int i = 0; i < arguments.size() && (value == null || value instanceof Unknown); i++) {
      value = arguments.evaluate(i);
    }
    return value;
  }

  /** A missing list throws past {@code coalesce}, so that a mistyped name overwrites nothing. */
  @Nullable
  private static Object lookup(Arguments arguments) {
    Object found = arguments.scope.lookup(arguments.text(0), arguments.text(1));
    if (found != null) {
      return found;
    }
    return arguments.size() > 2
        ? arguments.evaluate(2)
        : arguments.unknown("finds no entry for " + QUOTE, () -> Unknown.show(arguments.text(1)));
  }

  private static boolean hasCause(Arguments arguments) {
    for (RecordError error : arguments.scope.errors()) {
      if (error.field() == null && error.code().equals(arguments.text(0))) {
        String cause = Cause.of(error.message());
        for (int i = 1; i < arguments.size(); i++) {
          if (((List<?>) arguments.get(i)).contains(cause)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean hasError(Arguments arguments) {
    for (RecordError error : arguments.scope.errors()) {
      if (error.code().equals(arguments.text(0))
          && (arguments.size() == 1 || arguments.text(1).equals(error.field()))) {
        return true;
      }
    }
    return false;
  }
}
