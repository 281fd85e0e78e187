package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "download",
    description = "Write a batch's file, or a record's body as it was captured, to a file.",
    footer = "  veracity download 42 --out june.csv")
public final class DownloadCommand extends Subcommand {
  @Parameters(paramLabel = "ID", description = "An id, as search prints it.")
  private long id;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      order = 10,
      description = "The new file to write.")
  private Path out = Path.of("");

  @Override
  protected int run(Session session) {
    NewFile.check(out);
    Result file =
        session.call("download", Arguments.of(Parameter.ID, id).withPath(Parameter.OUT, out));
    session.print(file.only(List.of("id", "file")), "Wrote " + out);
    return ExitStatus.DONE;
  }
}
