package dev.veracity.console.api;

import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Operation;
import dev.veracity.core.request.Parameter;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of the route table: all that it takes to serve a route and to describe it. */
final class Route {
  /** Parameters that would let a caller name a path, or a version of a profile that masks less. */
  private static final Set<Parameter> NOT_FROM_THE_NETWORK =
      Set.of(Parameter.FILES, Parameter.NAMES, Parameter.OUT, Parameter.REPORT, Parameter.VERSION);

  /** Monitoring systems look for these at the root. */
  private static final Set<String> AT_ROOT = Set.of("/health", "/metrics");

  enum Access {
    ANYONE,
    USER,
    /** The handler checks the local channel's token. */
    LOCAL
  }

  interface Handler {
    void handle(Call call) throws IOException;
  }

  private final String line;
  private final String name;
  private final String help;
  private final List<Input> inputs;
  private final Handler handler;
  private final Access access;
  private final boolean takesFile;

  private Route(
      String line,
      String name,
      String help,
      List<Input> inputs,
      Handler handler,
      Access access,
      boolean takesFile) {
    this.line = line;
    this.name = name;
    this.help = help;
    this.inputs = inputs;
    this.handler = handler;
    this.access = access;
    this.takesFile = takesFile;
  }

  /** A route that only REST has. The line is a method and a path. */
  static Route own(String line, String name, String help, Handler handler, Input... inputs) {
    return new Route(line, name, help, List.of(inputs), handler, Access.USER, false);
  }

  /** An operation of the catalog, as it is. */
  static Route to(String line, String name) {
    Operation operation = Catalog.named(name);
    return to(line, name, call -> call.answerWith(operation));
  }

  /** An operation of the catalog whose files are the request's or the answer's body. */
  static Route to(String line, String name, Handler handler, Input... more) {
    Operation operation = Catalog.named(name);
    List<Input> inputs =
        Stream.concat(
                operation.parameters().stream()
                    .filter(parameter -> !NOT_FROM_THE_NETWORK.contains(parameter))
                    .map(Input::of),
                Stream.of(more))
            .collect(Collectors.toUnmodifiableList());
    return new Route(line, name, operation.help(), inputs, handler, Access.USER, false);
  }

  Route openTo(Access who) {
    return new Route(line, name, help, inputs, handler, who, takesFile);
  }

  Route withFileAsBody() {
    return new Route(line, name, help, inputs, handler, access, true);
  }

  HandlerType method() {
    return HandlerType.valueOf(line.substring(0, line.indexOf(' ')));
  }

  String path() {
    return line.substring(line.indexOf(' ') + 1);
  }

  /** What stands before its path. */
  String base() {
    return AT_ROOT.contains(path()) ? "" : Api.BASE;
  }

  String name() {
    return name;
  }

  String help() {
    return help;
  }

  List<Input> inputs() {
    return inputs;
  }

  Handler handler() {
    return handler;
  }

  Access access() {
    return access;
  }

  boolean takesFile() {
    return takesFile;
  }

  boolean takesJson() {
    return method() == HandlerType.POST && !takesFile;
  }
}
