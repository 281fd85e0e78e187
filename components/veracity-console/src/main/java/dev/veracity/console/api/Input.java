package dev.veracity.console.api;

import dev.veracity.core.request.Parameter;

/** A parameter of a route: one of the catalog's, or one that only REST has. */
final class Input {
  private final String name;
  private final Parameter.Kind kind;
  private final String help;

  Input(String name, Parameter.Kind kind, String help) {
    this.name = name;
    this.kind = kind;
    this.help = help;
  }

  static Input of(Parameter parameter) {
    return new Input(parameter.toString(), parameter.kind(), parameter.help());
  }

  static Input text(String name, String help) {
    return new Input(name, Parameter.Kind.TEXT, help);
  }

  String name() {
    return name;
  }

  Parameter.Kind kind() {
    return kind;
  }

  String help() {
    return help;
  }
}
