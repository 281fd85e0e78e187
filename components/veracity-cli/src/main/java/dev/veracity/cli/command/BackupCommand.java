package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.view.Result;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write the whole store to a new file, even while it is in use.",
    footer = "  veracity backup monday.backup")
public final class BackupCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The new file to write.")
  private Path file = Path.of("");

  @Override
  protected int run(Session session) {
    NewFile.check(file);
    Arguments arguments = Arguments.of(Parameter.OUT, file.toAbsolutePath().toString());
    Result written = session.work("backup", arguments, ProgressBars.Unit.BYTES);
    session.print(written, "Wrote " + file);
    session.note("It is not encrypted, and holds masked values too. Keep it as safe as the store.");
    return ExitStatus.DONE;
  }
}
