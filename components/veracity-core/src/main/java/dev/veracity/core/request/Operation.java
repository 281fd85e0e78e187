package dev.veracity.core.request;

import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** One thing that can be asked for by name, with what it takes and what it gives. */
public final class Operation {
  /** What an interface must know to offer an operation safely. */
  public enum Effect {
    READS,
    CHANGES,
    /** It reads or writes the paths that it is given, so these must never come from the network. */
    USES_FILES
  }

  /** Hands over any number of results. */
  interface Handler {
    void run(Request request, Consumer<Map<String, Object>> results);
  }

  private final String name;
  private final String help;
  private final Effect effect;
  private final List<Parameter> parameters;
  private final boolean givesMany;
  private final Handler handler;

  private Operation(
      String name,
      String help,
      Effect effect,
      List<Parameter> parameters,
      boolean givesMany,
      Handler handler) {
    this.name = name;
    this.help = help;
    this.effect = effect;
    this.parameters = List.copyOf(parameters);
    this.givesMany = givesMany;
    this.handler = handler;
  }

  static Operation one(
      String name,
      String help,
      Effect effect,
      List<Parameter> parameters,
      Function<Request, Map<String, Object>> result) {
    return new Operation(
        name,
        help,
        effect,
        parameters,
        false,
        (request, results) -> results.accept(result.apply(request)));
  }

  static Operation many(String name, String help, List<Parameter> parameters, Handler handler) {
    return new Operation(name, help, Effect.READS, parameters, true, handler);
  }

  /** The parameters of a selection, and more. */
  static List<Parameter> selection(Parameter... more) {
    List<Parameter> all =
        new ArrayList<>(
            List.of(
                Parameter.PROFILE,
                Parameter.VERSION,
                Parameter.WHERE,
                Parameter.FILTER,
                Parameter.IDS,
                Parameter.ALL,
                Parameter.BATCHES,
                Parameter.TYPE));
    Collections.addAll(all, more);
    return all;
  }

  public String name() {
    return name;
  }

  public String help() {
    return help;
  }

  public Effect effect() {
    return effect;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  /** Whether it gives any number of results, and not exactly one. */
  public boolean givesMany() {
    return givesMany;
  }

  /** Refuses a parameter that it does not take: a misspelt one could widen a selection. */
  public void check(Request request) {
    for (String given : request.names()) {
      if (parameters.stream().noneMatch(parameter -> parameter.toString().equals(given))) {
        throw new UsageException(
            name
                + " has no parameter '"
                + given
                + "'. It takes "
                + (parameters.isEmpty() ? "none" : parameters)
                + ".");
      }
    }
  }

  /** Hands over each result as a map that {@code Json} can write. */
  public void run(Request request, Consumer<Map<String, Object>> results) {
    check(request);
    handler.run(request, results);
  }
}
