package dev.veracity.core.expression;

import static dev.veracity.core.expression.UnknownValueException.QUOTE;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** An immutable set of the functions that expressions can call. */
public final class Functions {
  private static final Functions BUILT_IN =
      new Functions(
          Stream.of(
                  NumberFunctions.all(),
                  TextFunctions.all(),
                  TimeFunctions.all(),
                  ChoiceFunctions.all())
              .flatMap(List::stream));

  private final Map<String, Definition> byName = new LinkedHashMap<>();

  private Functions(Stream<Definition> definitions) {
    definitions.forEachOrdered(definition -> byName.put(definition.name, definition));
  }

  public static Functions builtIn() {
    return BUILT_IN;
  }

  /** The built-in functions, and each {@link CustomFunction} that the class path declares. */
  public static Functions installed() {
    Functions functions = BUILT_IN;
    for (CustomFunction function : ServiceLoader.load(CustomFunction.class)) {
      functions = functions.with(function);
    }
    return functions;
  }

  /**
   * These functions and one more.
   *
   * @throws UsageException if its name is taken or can't be written in an expression
   */
  public Functions with(CustomFunction function) {
    String name = function.name();
    if (!name.matches("[A-Za-z_]\\w*") || Parser.isKeyword(name) || byName.containsKey(name)) {
      throw new UsageException(
          function.getClass().getName()
              + " can't be named '"
              + name
              + "'. Choose a word of letters, digits and"
              + " underscores that is not a keyword or another function's name.");
    }
    int count = function.parameters().size();
    String signature = name + "(" + String.join(", ", function.parameters()) + ")";
    Definition definition =
        new Definition(
            signature,
            function.help(),
            Type.ANY,
            count,
            count,
            List.of(Type.ANY),
            count,
            a -> call(function, a));
    return new Functions(Stream.concat(byName.values().stream(), Stream.of(definition)));
  }

  /** The {@code name}, {@code signature}, {@code help} and any {@code example} of each function. */
  public List<Map<String, String>> describe() {
    List<Map<String, String>> guide = new ArrayList<>();
    for (Definition definition : byName.values()) {
      Map<String, String> entry = new LinkedHashMap<>();
      entry.put("name", definition.name);
      entry.put("signature", definition.signature);
      entry.put("help", definition.help);
      entry.computeIfAbsent("example", key -> Examples.BY_FUNCTION.get(definition.name));
      guide.add(entry);
    }
    return guide;
  }

  Definition named(Span name) {
    Definition definition = byName.get(name.text);
    if (definition == null) {
      throw new Mistake(
          name.start,
          "unknown function "
              + Unknown.shorten(name.text)
              + "."
              + Nearest.hint(name.text, byName.keySet()));
    }
    return definition;
  }

  @Nullable
  private static Object call(CustomFunction function, Arguments arguments) {
    Object result;
    try {
      result =
          function.apply(
              IntStream.range(0, arguments.size())
                  .mapToObj(arguments::get)
                  .collect(Collectors.toList()));
    } catch (UnknownValueException e) {
      return new Unknown(() -> QUOTE, e::getMessage);
    } catch (RuntimeException e) {
      return arguments.unknown("failed: " + QUOTE, e::toString);
    }
    if (!Values.isStorable(result)) {
      return arguments.unknown(() -> "gave a value of a type that can't be stored");
    }
    return result instanceof Number ? Type.NUMBER.require(arguments.call, result) : result;
  }
}
