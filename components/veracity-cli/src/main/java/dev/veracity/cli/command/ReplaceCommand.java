package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replace",
    description = "Put a corrected file in the place of a batch's.",
    footer = "  veracity replace 42 june-corrected.csv")
public final class ReplaceCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "ID", description = "A batch's id.")
  private long id;

  @Parameters(index = "1", paramLabel = "FILE", description = "The corrected file.")
  private Path file = Path.of("");

  @Option(
      names = "--from-start",
      order = 10,
      description =
          "Replay every row, even those that were delivered before the batch was cancelled.")
  private boolean fromStart;

  @Override
  protected int run(Session session) throws IOException {
    Path corrected = IngestCommand.readable(file);
    Result batch =
        session.call(
            "replace",
            Arguments.of(Parameter.ID, id)
                .withPath(Parameter.FILES, corrected)
                .with(Parameter.FROM_START, fromStart));
    session.print(batch, "Batch " + id + " now holds " + file);
    session.hint("To release it", "reprocess " + batch.text("profile") + " --batches --id " + id);
    return ExitStatus.DONE;
  }
}
