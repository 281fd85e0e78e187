package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Facts;
import dev.veracity.cli.view.Result;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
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
    Selected selected = options.resolve(session);
    Result counts =
        session.work(
            "collect",
            selected.arguments().withPath(Parameter.OUT, out),
            selected.batches() ? ProgressBars.Unit.BYTES : ProgressBars.Unit.RECORDS);
    session.print(counts, () -> show(session.terminal(), selected, counts));
    boolean failed = counts.number("failed") > 0;
    if (failed) {
      session.hint("What failed is NEW again. To see why", "summary " + selected.words());
    }
    if (!Released.hint(session, selected) && counts.number("collected") == 0) {
      session.note("Nothing was waiting. The command reprocess releases what is to be collected.");
    }
    return selected.batches() && failed ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  private void show(Terminal terminal, Selected selected, Result counts) {
    if (selected.batches() && counts.number("failed") > 0 && counts.number("delivered") == 0) {
      terminal.line(Style.BAD, "No batch could be read, so " + out + " was not written.");
      return;
    }
    terminal.line(
        Style.STRONG,
        "Collected " + Text.count(counts.number("collected"), selected.noun()) + " for " + out);
    Facts facts =
        new Facts(terminal)
            .count("delivered", counts.number("delivered"), Style.GOOD)
            .count("failed", counts.number("failed"), Style.NOTICE);
    long removed =
        counts.number("collected") - counts.number("delivered") - counts.number("failed");
    if (removed > 0) {
      facts.count("removed, and marked for deletion", removed);
    }
    if (selected.batches()) {
      facts
          .count("rows read", counts.number("rows_read"))
          .count("rows delivered", counts.number("rows_delivered"), Style.GOOD)
          .count("rows quarantined", counts.number("rows_quarantined"), Style.NOTICE);
    }
    facts.print();
  }
}
