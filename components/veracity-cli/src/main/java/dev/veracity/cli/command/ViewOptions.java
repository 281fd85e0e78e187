package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import java.util.Stack;
import javax.annotation.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Which fields of the records to give, and in what order. */
final class ViewOptions {
  @Option(
      names = "--fields",
      paramLabel = "A,B",
      order = 10,
      description = "Only these expressions, such as id,payload.price.")
  @Nullable
  private String fields;

  @Option(
      names = "--sort",
      paramLabel = "A,B",
      order = 11,
      parameterConsumer = NextArgument.class,
      description = "Sort by these expressions; -A sorts downwards. Default: id.")
  @Nullable
  private String sort;

  void check(Session session) {
    new View(View.split(fields), View.split(sort), Long.MAX_VALUE)
        .expressions()
        .forEach(session::checkExpression);
  }

  boolean hasFields() {
    return !View.split(fields).isEmpty();
  }

  Arguments addTo(Arguments arguments) {
    return arguments
        .with(Parameter.FIELDS, View.split(fields))
        .with(Parameter.SORT, View.split(sort));
  }

  /** Takes a key such as {@code -header.size}, which would be mistaken for the option -h. */
  static final class NextArgument implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
      if (arguments.isEmpty() || arguments.peek().startsWith("--")) {
        throw new ParameterException(command.commandLine(), "--sort needs a value, such as -id");
      }
      option.setValue(arguments.pop());
    }
  }
}
