package dev.veracity.cli;

import dev.veracity.cli.command.Subcommand;
import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** A command whose second word says what to do, such as {@code filter save}. */
final class Group {
  private final String name;
  private final String description;
  private final List<Subcommand> verbs;

  Group(String name, String description, List<Subcommand> verbs) {
    this.name = name;
    this.description = description;
    this.verbs = verbs;
  }

  Subcommand verb(String word) {
    return verbs.stream()
        .filter(verb -> about(verb).name().equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no command '" + name + " " + word + "'. " + choices()));
  }

  String choices() {
    return "Follow "
        + name
        + " with one of "
        + verbs.stream().map(verb -> about(verb).name()).collect(Collectors.joining(", "))
        + ".";
  }

  CommandLine help() {
    List<String> footer = new ArrayList<>(List.of("", Usage.COMMON, "", "Example:"));
    verbs.forEach(verb -> footer.addAll(List.of(about(verb).footer())));
    CommandSpec spec = CommandSpec.create().name(name);
    spec.usageMessage()
        .customSynopsis("veracity " + name + " COMMAND [OPTIONS]")
        .description(description)
        .commandListHeading("%nCommands:%n")
        .footer(footer.toArray(new String[0]));
    CommandLine help = new CommandLine(spec);
    verbs.forEach(help::addSubcommand);
    return help;
  }

  private static Command about(Subcommand verb) {
    return verb.getClass().getAnnotation(Command.class);
  }
}
