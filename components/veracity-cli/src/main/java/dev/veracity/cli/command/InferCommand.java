package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.infer.Inference;
import java.nio.file.Path;
import java.util.Map;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "infer",
    description = "Draft a profile from a sample file, which may have faults.",
    footer = "  veracity infer june.csv --name calls --out calls.yaml")
public final class InferCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "Any file that ingest reads.")
  private Path path = Path.of("");

  @Option(
      names = "--name",
      paramLabel = "NAME",
      order = 9,
      description = "The profile's name. Default: from the file's name.")
  @Nullable
  private String name;

  @Mixin private DocumentOptions document = new DocumentOptions();

  @Override
  protected int run(Session session) {
    InputFile file = InputFile.of(path, String.valueOf(path.getFileName()));
    document.check();
    String yaml;
    try (ProgressBars progress = session.terminal().progress(ProgressBars.Unit.BYTES)) {
      yaml = Inference.draft(file, name, progress);
    }
    document.give(session, yaml, Map.of("profile", yaml));
    return ExitStatus.DONE;
  }
}
