package dev.veracity.cli.command;

import dev.veracity.cli.view.RecordView;
import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Show one record or batch, with its origin and history.",
    footer = "  veracity show 42")
public final class ShowCommand extends Subcommand {
  @Parameters(paramLabel = "ID", description = "An id, as search prints it.")
  private long id;

  @Override
  protected int run(Session session) {
    Result record = session.call("show", Arguments.of(Parameter.ID, id));
    session.print(record, () -> new RecordView(session.terminal(), record).print());
    return ExitStatus.DONE;
  }
}
