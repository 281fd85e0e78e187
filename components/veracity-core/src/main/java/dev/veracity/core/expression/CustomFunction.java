package dev.veracity.core.expression;

import java.util.List;
import javax.annotation.Nullable;

/**
 * A function of a developer's own. Name its class in {@code
 * META-INF/services/dev.veracity.core.expression.CustomFunction}, or pass it to {@link
 * Functions#with}. It is called from many threads, and must give equal results for equal arguments.
 */
public interface CustomFunction {

  /** Letters, digits and underscores; not the name of another function, nor a keyword. */
  String name();

  /** The names of its parameters. A call must give exactly these. */
  List<String> parameters();

  /** One line for the guide. */
  String help();

  /**
   * Gives text, a number, a boolean, a time, a map or list of those, or null. If it throws, the
   * result is unknown for this record; {@link UnknownValueException} gives the reason in your
   * words.
   *
   * @param arguments the values as they are, so a table's cell is text; none is null, and none may
   *     be changed
   */
  @Nullable
  Object apply(List<Object> arguments);
}
