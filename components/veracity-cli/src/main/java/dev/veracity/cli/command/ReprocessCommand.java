package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reprocess",
    description = "Release the selected records for replay.",
    footer = "  veracity reprocess calls --where 'state = \"UPDATED\"'")
public final class ReprocessCommand extends ActionCommand {
  @Option(
      names = "--to-collectors",
      order = 10,
      description =
          "Send what an error handler captured to the collectors, and not back to its route.")
  private boolean toCollectors;

  @Mixin private PaceOptions pace = new PaceOptions();

  public ReprocessCommand() {
    super("reprocess");
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return pace.addTo(selected.arguments()).with(Parameter.TO_COLLECTORS, toCollectors);
  }

  @Override
  void hint(Session session, Selected selected, Result job) {
    super.hint(session, selected, job);
    Released.hint(session, selected);
  }
}
