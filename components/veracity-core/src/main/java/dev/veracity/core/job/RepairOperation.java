package dev.veracity.core.job;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Literals;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The repairs that can be picked from a list. Each is short for an expression. */
public enum RepairOperation {
  TRIM("trim", "Remove spaces around it", "trim($)"),
  UPPER_CASE("upperCase", "Make it upper case", "upperCase($)"),
  LOWER_CASE("lowerCase", "Make it lower case", "lowerCase($)"),
  REPLACE("replace", "Replace some text", "replace($, 1, 2)", "text", "replacement"),
  REMOVE("remove", "Remove some text", "replace($, 1, \"\")", "text"),
  PREPEND("prepend", "Put text before it", "concatenate(1, $)", "text"),
  APPEND("append", "Put text after it", "concatenate($, 1)", "text"),
  EXTRACT("extract", "Keep the part that fits a pattern", "regexExtract($, 1)", "pattern"),
  ADD("add", "Add a number", "$ + 1", "number"),
  SUBTRACT("subtract", "Subtract a number", "$ - 1", "number"),
  MULTIPLY("multiply", "Multiply by a number", "$ * 1", "number"),
  DIVIDE("divide", "Divide by a number", "$ / 1", "number"),
  ROUND("round", "Round it", "round($, 1)", "places"),
  FLOOR("floor", "Round it down", "floor($)"),
  CEIL("ceil", "Round it up", "ceil($)"),
  ABS("abs", "Drop its sign", "abs($)"),
  FILL("fill", "Give it a value if it is empty", "if($ is empty, 1, $)", "value"),
  CLEAR("clear", "Make it empty", "null");

  private final String word;
  private final String label;
  private final String template;
  private final List<String> parameters;

  /** In the template, {@code $} is the field and a digit is that argument. */
  RepairOperation(String word, String label, String template, String... parameters) {
    this.word = word;
    this.label = label;
    this.template = template;
    this.parameters = List.of(parameters);
  }

  /** Each with its {@code name}, {@code label} and {@code parameters}. */
  public static List<Map<String, Object>> describe() {
    return Arrays.stream(values())
        .map(
            each ->
                Map.<String, Object>of(
                    "name", each.word, "label", each.label, "parameters", each.parameters))
        .collect(Collectors.toList());
  }

  static RepairOperation named(String word) {
    return Arrays.stream(values())
        .filter(each -> each.word.equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no repair operation '"
                        + word
                        + "'. Use one of "
                        + Arrays.stream(values())
                            .map(each -> each.word)
                            .collect(Collectors.joining(", "))
                        + "."));
  }

  String expression(String field, List<?> arguments) {
    if (arguments.size() != parameters.size()) {
      throw new UsageException(
          word
              + " takes "
              + (parameters.isEmpty() ? "no argument" : String.join(" and ", parameters))
              + ".");
    }
    StringBuilder text = new StringBuilder();
    for (char c : template.toCharArray()) {
      if (Character.isDigit(c)) {
        boolean numeric = List.of("number", "places").contains(parameters.get(c - '1'));
        text.append(Literals.typed(arguments.get(c - '1'), numeric ? "number" : "text"));
      } else {
        text.append(c == '$' ? field : String.valueOf(c));
      }
    }
    return text.toString();
  }
}
