package dev.veracity.cli;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.error.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The help of {@code veracity} itself. */
final class Usage {
  static final String COMMON =
      "Every command takes --home DIR or --url JDBC, --json, --debug and --help.";

  private Usage() {}

  static CommandLine commandLine() {
    CommandSpec spec = CommandSpec.create().name("veracity");
    spec.usageMessage()
        .customSynopsis("veracity COMMAND [OPTIONS]")
        .description("Keeps, repairs and replays the records and files that a route can't process.")
        .commandListHeading("%nCommands:%n")
        .footer(
            "",
            COMMON,
            "",
            "Example:",
            "  veracity ingest calls.yaml calls.csv --out good.csv",
            "  veracity summary calls",
            "  veracity repair calls --all --set 'plan=trim(payload.plan)' --reprocess",
            "  veracity collect calls --out repaired.csv");
    CommandLine overview = new CommandLine(spec);
    for (String name : Commands.NAMES) {
      Group group = Commands.group(name);
      overview.addSubcommand(
          name, group != null ? group.help() : Commands.named(name).orElseThrow());
    }
    return overview;
  }

  static UsageException unknownCommand(String name) {
    return new UsageException(
        "There is no command '"
            + name
            + "'."
            + Nearest.hint(name, Commands.NAMES)
            + " For a list, see veracity --help.");
  }
}
