package dev.veracity.core.expression;

import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;

/** A function: what it takes, what it gives and how it is described. */
final class Definition {
  static final int MANY = Integer.MAX_VALUE;

  interface Implementation {
    @Nullable
    Object apply(Arguments arguments);
  }

  final String name;
  final String signature;
  final String help;
  final Type result;

  private final int min;
  private final int max;
  private final List<Type> parameters;
  private final int loaded;
  private final Implementation implementation;

  /**
   * The last parameter's type holds for all further arguments. The first {@code loaded} arguments
   * are evaluated before the implementation runs, and it does not run if one is null or unknown.
   */
  Definition(
      String signature,
      String help,
      Type result,
      int min,
      int max,
      List<Type> parameters,
      int loaded,
      Implementation implementation) {
    this.name = signature.substring(0, signature.indexOf('('));
    this.signature = signature;
    this.help = help;
    this.result = result;
    this.min = min;
    this.max = max;
    this.parameters = parameters;
    this.loaded = loaded;
    this.implementation = implementation;
  }

  /** A function that needs all its arguments. The signature has those it can do without in [ ]. */
  static Definition of(
      String signature,
      String help,
      Type result,
      List<Type> parameters,
      Implementation implementation) {
    int optional = (int) signature.chars().filter(c -> c == '[').count();
    int max = parameters.size();
    return new Definition(
        signature, help, result, max - optional, max, parameters, max, implementation);
  }

  Node call(Span span, List<Node> written) {
    int count = written.size();
    if (count < min || count > max) {
      throw new Mistake(
          span.start,
          name
              + " can't take "
              + count
              + (count == 1 ? " argument" : " arguments")
              + ". Write "
              + signature
              + ".");
    }
    List<Node> arguments = new ArrayList<>();
    for (Node argument : written) {
      Type type = parameter(arguments.size());
      Node prepared = Literal.prepare(argument, type);
      arguments.add(type == Type.BOOLEAN ? Condition.of(prepared) : prepared);
    }
    if (count == 1 && NumberFunctions.OVER_LISTS.contains(name)) {
      arguments.set(0, new EveryElement(arguments.get(0), !arguments.get(0).wildcards.isEmpty()));
    }
    Call call = new Call(span, this, arguments);
    return name.equals(TimeFunctions.DATE) && Literal.valuesOf(arguments) != null
        ? Literal.fold(call)
        : call;
  }

  @Nullable
  Object apply(Arguments arguments) {
    for (int i = 0; i < Math.min(loaded, arguments.size()); i++) {
      Object value = arguments.load(i, parameter(i));
      if (value instanceof Unknown) {
        return value;
      }
    }
    return implementation.apply(arguments);
  }

  private Type parameter(int index) {
    return parameters.get(Math.min(index, parameters.size() - 1));
  }
}
