package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Facts;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.store.RowCounts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ingest",
    description = "Read files: good rows go to --out, and bad rows to the store.",
    footer = "  veracity ingest calls.yaml june.csv july.zip --out good.csv")
public final class IngestCommand extends Subcommand {
  static final String OUT = "The new file to write: CSV, or JSON Lines if its name ends in .jsonl.";

  private static final String WORKFLOW = "ingest";

  @Parameters(index = "0", paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "The files to read, which may be zipped.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE", required = true, order = 10, description = OUT)
  private Path out = Path.of("");

  @Option(
      names = "--type",
      paramLabel = "T",
      order = 11,
      description = "The rows' type, if the profile has several.")
  @Nullable
  private String type;

  @Override
  protected int run(Session session) {
    List<InputFile> files =
        paths.stream()
            .map(path -> InputFile.of(path, String.valueOf(path.getFileName())))
            .collect(Collectors.toList());
    OutputFile.create(out).close();
    Profile profile = profile(session);
    IngestResult result;
    try (ProgressBars progress = session.terminal().progress(ProgressBars.Unit.BYTES)) {
      IngestOrder order =
          new IngestOrder(session.caller(), profile, profile.typeOrOnly(type), WORKFLOW, progress);
      result = session.operations().ingest().toFile(order, files, out);
    }
    session.print(List.of(result.toMap()), () -> show(session.terminal(), result));
    for (CancelledFile file : result.cancelled()) {
      String why =
          file.failure().errors().stream()
              .map(RecordError::toString)
              .collect(Collectors.joining(" "));
      session
          .terminal()
          .tell(
              Style.BAD,
              file.name() + " was cancelled, and is kept as batch " + file.batchId() + ". " + why);
    }
    if (result.rows().quarantined() > 0) {
      session.hint("To see what is wrong", "summary " + profile.name());
    }
    return result.cancelled().isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
  }

  /** Only a sound profile file, with the type that is asked for, starts a new store. */
  private Profile profile(Session session) {
    if (!Profiles.isFile(profileArgument)) {
      return session.profile(profileArgument);
    }
    Profile profile = session.read(profileArgument);
    profile.typeOrOnly(type);
    session.openOrCreate();
    return session.register(profile, profileArgument);
  }

  private void show(Terminal terminal, IngestResult result) {
    RowCounts rows = result.rows();
    terminal.line(
        Style.STRONG,
        "Ingested " + Text.count(paths.size(), "file") + ". The good rows are in " + out);
    Facts counts =
        new Facts(terminal)
            .count("rows read", rows.read())
            .count("delivered", rows.delivered(), Style.GOOD)
            .count("quarantined", rows.quarantined(), Style.NOTICE);
    if (rows.removed() > 0) {
      counts.count("removed", rows.removed());
    }
    if (!result.cancelled().isEmpty()) {
      counts.count("files cancelled", result.cancelled().size(), Style.BAD);
    }
    counts.print();
  }
}
