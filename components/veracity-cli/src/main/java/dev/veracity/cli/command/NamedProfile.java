package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import javax.annotation.Nullable;

/** The profile that a command was given. One from a file is held to that file's version. */
final class NamedProfile {
  private final String name;
  @Nullable private final String version;

  NamedProfile(String name, @Nullable String version) {
    this.name = name;
    this.version = version;
  }

  String name() {
    return name;
  }

  /** For an operation whose outcome depends on the profile's rules. */
  Arguments withVersion() {
    return byName().with(Parameter.VERSION, version);
  }

  Arguments byName() {
    return Arguments.of(Parameter.PROFILE, name);
  }
}
