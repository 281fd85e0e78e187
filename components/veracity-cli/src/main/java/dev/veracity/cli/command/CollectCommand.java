package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Facts;
import dev.veracity.core.collect.CollectCounts;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "collect",
    description = "Check released records again, and write the good ones to a file.",
    footer = "  veracity collect calls --out repaired.csv")
public final class CollectCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      order = 10,
      description = IngestCommand.OUT)
  private Path out = Path.of("");

  @Override
  protected int run(Session session) {
    OutputFile.create(out).close();
    Selection selection = options.resolve(session);
    boolean batches = selection.inputType() == InputType.BATCH;
    Terminal terminal = session.terminal();
    CollectCounts counts;
    try (ProgressBars progress =
        terminal.progress(batches ? ProgressBars.Unit.BYTES : ProgressBars.Unit.RECORDS)) {
      counts = session.operations().collect().toFile(session.caller(), selection, out, progress);
    }
    session.print(List.of(counts.toMap()), () -> show(terminal, selection, counts));
    String arguments = SelectionOptions.arguments(selection);
    if (counts.failed() > 0) {
      session.hint("What failed is NEW again. To see why", "summary " + arguments);
    }
    if (!Released.hint(session, selection) && counts.collected() == 0) {
      session.note("Nothing was waiting. The command reprocess releases what is to be collected.");
    }
    return batches && counts.failed() > 0 ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  private void show(Terminal terminal, Selection selection, CollectCounts counts) {
    terminal.line(
        Style.STRONG,
        "Collected "
            + Text.count(counts.collected(), SelectionOptions.noun(selection))
            + " for "
            + out);
    new Facts(terminal)
        .count("delivered", counts.delivered(), Style.GOOD)
        .count("failed", counts.failed(), Style.NOTICE)
        .print();
  }
}
