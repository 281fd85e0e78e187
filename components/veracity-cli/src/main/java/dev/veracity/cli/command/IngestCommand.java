package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Facts;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.StagingView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.request.Parameter;
import java.io.IOException;
import java.nio.file.Files;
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
    description = "Read files: good rows go to --out and bad rows to the store, or all are staged.",
    footer = {
      "  veracity ingest calls.yaml june.csv july.zip --out good.csv",
      "  veracity ingest crm.yaml north.csv south.csv --type customer --stage --full"
    })
public final class IngestCommand extends Subcommand {
  static final String OUT = "The new file to write: CSV, or JSON Lines if its name ends in .jsonl.";

  private static final List<String> COUNTS =
      List.of(
          "read",
          "delivered",
          "quarantined",
          "removed",
          "cancelled",
          "counted_errors",
          "passed_over");

  @Parameters(index = "0", paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "The files to read, which may be zipped.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE", order = 10, description = OUT)
  @Nullable
  private Path out;

  @Option(
      names = "--stage",
      order = 13,
      description = "In place of --out: keep every row for approval, as one load.")
  private boolean stage;

  @Option(
      names = "--full",
      order = 14,
      description = "With --stage: a staged row that the files lack is deleted.")
  private boolean full;

  @Option(
      names = "--type",
      paramLabel = "T",
      order = 11,
      description = "The rows' type, if the profile has several.")
  @Nullable
  private String type;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      order = 12,
      description = "A new HTML file that reports on the run.")
  @Nullable
  private Path report;

  @Override
  protected int run(Session session) throws IOException {
    checkOptions();
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.add(readable(path));
    }
    if (out != null) {
      OutputFile.create(out).close();
    }
    NamedProfile profile = profile(session);
    Arguments arguments =
        profile.withVersion().with(Parameter.TYPE, type).withPaths(Parameter.FILES, files);
    return out == null
        ? stage(session, profile, arguments)
        : deliver(session, profile, arguments.withPath(Parameter.OUT, out), out);
  }

  private void checkOptions() {
    if (stage && (out != null || report != null)) {
      throw new UsageException(
          "--stage delivers nothing. Leave out --out and --report, and deploy the rows once they are approved.");
    }
    if (full && !stage) {
      throw new UsageException("--full is for a staging load. Add --stage, or leave it out.");
    }
    if (!stage && out == null) {
      throw new UsageException(
          "Say where the rows go, with --out FILE or --stage. See veracity ingest --help.");
    }
  }

  private int stage(Session session, NamedProfile profile, Arguments arguments) {
    Result load =
        session.work(
            "ingest",
            arguments.with(Parameter.STAGE, true).with(Parameter.FULL, full),
            ProgressBars.Unit.BYTES);
    session.print(load, () -> new StagingView(session.terminal()).load(load, paths.size()));
    tellOfBatches(session, load);
    if (load.number("cancelled") > 0) {
      return ExitStatus.FAILED;
    }
    if (load.number("errors") > 0) {
      session.hint("To see what is wrong", "summary " + profile.name());
    }
    return ExitStatus.DONE;
  }

  private int deliver(Session session, NamedProfile profile, Arguments arguments, Path out) {
    if (report != null) {
      arguments = arguments.withPath(Parameter.REPORT, report);
    }
    Result result = session.work("ingest", arguments, ProgressBars.Unit.BYTES);
    session.print(result.only(COUNTS), () -> show(session.terminal(), result, out));
    tellOfBatches(session, result);
    result.list("passed_over").forEach(remark -> session.note(remark.toString()));
    if (result.has("stored_before")) {
      session.note(
          "An earlier ingest had already stored "
              + Text.count(result.number("stored_before"), "bad row")
              + ". No row is stored twice.");
    }
    if (report != null) {
      session.note("The report is in " + report);
    }
    NotifyCommand.afterIngest(session, profile);
    if (result.number("quarantined") > 0) {
      session.hint("To see what is wrong", "summary " + profile.name());
    }
    return result.number("cancelled") == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
  }

  private static void tellOfBatches(Session session, Result result) {
    for (Result batch : result.results("batches")) {
      String why =
          batch.results("errors").stream()
              .map(error -> error.text("code") + ": " + error.text("message"))
              .collect(Collectors.joining(" "));
      session
          .terminal()
          .tell(
              Style.BAD,
              batch.text("name")
                  + " was cancelled, and is kept as batch "
                  + batch.text("id")
                  + ". "
                  + why);
    }
  }

  /** Refuses a file by the name that was typed, and before the store is opened. */
  static Path readable(Path path) throws IOException {
    InputFile.of(path, String.valueOf(path.getFileName()));
    // To a console, /dev/stdin and /proc/self would mean its own.
    return path.startsWith("/dev") || path.startsWith("/proc") ? path.toRealPath() : path;
  }

  /** Only a sound profile file, with the type that is asked for, starts a new store. */
  private NamedProfile profile(Session session) {
    if (!Profiles.isFile(profileArgument)) {
      return session.profile(profileArgument);
    }
    Profile profile = session.read(profileArgument);
    profile.typeOrOnly(type);
    session.openOrCreate();
    return session.register(profile, profileArgument);
  }

  private void show(Terminal terminal, Result result, Path out) {
    long ingested = paths.size() - result.number("cancelled");
    if (ingested == 0) {
      terminal.line(Style.BAD, "No file could be ingested, so " + out + " was not written.");
      return;
    }
    terminal.line(
        Style.STRONG,
        "Ingested "
            + (ingested < paths.size() ? ingested + " of " : "")
            + Text.count(paths.size(), "file")
            + (result.number("delivered") > 0 || Files.exists(out)
                ? ". The good rows are in " + out
                : ". No row was left for " + out + ", so it was not written."));
    Facts counts =
        new Facts(terminal)
            .count("rows read", result.number("read"))
            .count("delivered", result.number("delivered"), Style.GOOD)
            .count("quarantined", result.number("quarantined"), Style.NOTICE);
    if (result.number("removed") > 0) {
      counts.count("removed", result.number("removed"));
    }
    if (result.has("counted_errors")) {
      counts.count("counted as errors", result.number("counted_errors"), Style.NOTICE);
    }
    if (result.number("cancelled") > 0) {
      counts.count("files cancelled", result.number("cancelled"), Style.BAD);
    }
    counts.print();
  }
}
