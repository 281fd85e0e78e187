package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The values of an operation's parameters. */
final class Arguments {
  static final Arguments NONE = new Arguments(Map.of());

  private final Map<String, Object> values;

  private Arguments(Map<String, Object> values) {
    this.values = values;
  }

  static Arguments of(Parameter parameter, @Nullable Object value) {
    return NONE.with(parameter, value);
  }

  /** Null leaves the parameter out. */
  Arguments with(Parameter parameter, @Nullable Object value) {
    if (value == null) {
      return this;
    }
    Map<String, Object> more = new LinkedHashMap<>(values);
    more.put(parameter.toString(), value);
    return new Arguments(more);
  }

  /** A console has a working folder of its own, so paths are made absolute. */
  Arguments withPaths(Parameter parameter, List<Path> paths) {
    return with(
        parameter,
        paths.stream().map(path -> path.toAbsolutePath().toString()).collect(Collectors.toList()));
  }

  Arguments withPath(Parameter parameter, Path path) {
    return with(parameter, path.toAbsolutePath().toString());
  }

  Map<String, Object> toMap() {
    return values;
  }
}
