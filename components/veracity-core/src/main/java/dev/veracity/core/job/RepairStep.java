package dev.veracity.core.job;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Values;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** One step of a repair: an assignment, and perhaps a condition on which it depends. */
public final class RepairStep {
  @Nullable private final String when;
  private final String set;

  /**
   * @param when if it is given, the step runs only for records for which it is true
   * @param set {@code FIELD=EXPRESSION}
   */
  public RepairStep(@Nullable String when, String set) {
    this.when = when == null || when.isBlank() ? null : when.strip();
    this.set = set;
  }

  /**
   * Reads a step as people and programs write it: text that is {@code FIELD=EXPRESSION}; or a map
   * with perhaps {@code when}, and with {@code set}, or with a {@code field} and one of {@code
   * expression}, {@code value} (and its {@code type}) and {@code operation} (and its {@code
   * arguments}).
   */
  public static RepairStep read(@Nullable Object step) {
    if (step instanceof String) {
      return ((String) step).stripLeading().startsWith("{\"")
          ? read(Json.members((String) step))
          : new RepairStep(null, (String) step);
    }
    if (!(step instanceof Map)) {
      throw new UsageException(
          "A repair step is text such as price=0, or an object with field and value.");
    }
    Map<?, ?> members = (Map<?, ?>) step;
    for (Object name : members.keySet()) {
      if (!List.of("when", "set", "field", "expression", "value", "type", "operation", "arguments")
          .contains(name)) {
        throw new UsageException(
            "A repair step has no member '" + name + "'. It takes when, and set or field.");
      }
    }
    String set = text(members, "set");
    return new RepairStep(text(members, "when"), set != null ? set : assignment(members));
  }

  private static String assignment(Map<?, ?> members) {
    String field = text(members, "field");
    String operation = text(members, "operation");
    String expression = text(members, "expression");
    if (field == null
        || (operation == null && expression == null && !members.containsKey("value"))) {
      throw new UsageException(
          "A repair step needs a field, and a value, an operation or an expression for it.");
    }
    String target = Assignment.quotedTarget(field);
    if (operation != null) {
      Object arguments = members.get("arguments");
      return target
          + "="
          + RepairOperation.named(operation)
              .expression(target, arguments instanceof List ? (List<?>) arguments : List.of());
    }
    return target
        + "="
        + (expression != null
            ? expression
            : Literals.typed(members.get("value"), text(members, "type")));
  }

  @Nullable
  private static String text(Map<?, ?> members, String name) {
    Object value = members.get(name);
    return value == null ? null : Values.text(value);
  }

  @Nullable
  public String when() {
    return when;
  }

  public String set() {
    return set;
  }

  /** The names that it reads or sets. */
  public Stream<String> names(Functions functions) {
    Assignment assignment = Assignment.parse(set, functions);
    return Stream.of(
            List.of(assignment.target()),
            assignment.expression().names(),
            when == null ? List.<String>of() : Expression.parse(when, functions).names())
        .flatMap(Collection::stream);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("when", when);
    map.put("set", set);
    return map;
  }

  /** Text that {@link #read} takes. */
  @Override
  public String toString() {
    return when == null && !set.stripLeading().startsWith("{") ? set : Json.write(toMap());
  }
}
