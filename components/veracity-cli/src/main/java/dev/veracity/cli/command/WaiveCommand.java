package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "waive",
    description = "Release the selected records past checks that they still fail.",
    footer =
        "  veracity waive calls --id 17 --checks RANGE:price --reason 'A refund, agreed with billing'")
public final class WaiveCommand extends ActionCommand {
  @Option(
      names = "--checks",
      paramLabel = "A,B",
      required = true,
      order = 10,
      description = "The checks to pass over, each an error code or CODE:field.")
  private String checks = "";

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      required = true,
      order = 11,
      description = "Why. It stays in the records' history.")
  private String reason = "";

  public WaiveCommand() {
    super("waive");
  }

  @Override
  void check(Session session) {
    Waiver.of(View.split(checks), reason);
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return selected
        .arguments()
        .with(Parameter.CHECKS, View.split(checks))
        .with(Parameter.REASON, reason);
  }

  @Override
  void hint(Session session, Selected selected, Result job) {
    super.hint(session, selected, job);
    Released.hint(session, selected);
  }
}
