package dev.veracity.cli.command;

import dev.veracity.cli.view.RecordView;
import java.util.List;
import java.util.Map;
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
    Map<String, Object> record = session.operations().search().show(session.caller(), id);
    session.print(List.of(record), () -> new RecordView(session.terminal(), record).print());
    return ExitStatus.DONE;
  }
}
