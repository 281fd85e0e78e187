package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.export.ExportFormat;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Write records to a zipped CSV file, for a spreadsheet.",
    footer = "  veracity export calls --name no-plan --where 'hasError(\"REFERENCE\")'")
public final class ExportCommand extends Subcommand {
  @Mixin private SelectionOptions options = new SelectionOptions();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      required = true,
      order = 8,
      description = "Letters, digits and dashes. The file is NAME.zip, and holds NAME.csv.")
  private String name = "";

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      order = 9,
      description = "The folder to write in. Default: the working folder.")
  private Path folder = Path.of("");

  @Mixin private ViewOptions view = new ViewOptions();

  @Option(
      names = "--delimiter",
      paramLabel = "TEXT",
      order = 12,
      description = "One or more characters between cells. Default: a comma.")
  private String delimiter = ",";

  @Option(names = "--no-header", order = 13, description = "Leave out the row of names.")
  private boolean noHeader;

  @Override
  protected int run(Session session) {
    Path file = folder.resolve(new ExportFormat(name, delimiter, !noHeader).fileName());
    NewFile.check(file);
    view.check(session);
    Selected selected = options.resolve(session);
    Arguments arguments =
        view.addTo(selected.arguments())
            .with(Parameter.NAME, name)
            .with(Parameter.DELIMITER, delimiter)
            .with(Parameter.NO_HEADER, noHeader)
            .withPath(Parameter.OUT, folder);
    Result export = session.work("export", arguments, ProgressBars.Unit.RECORDS);
    session.print(
        export, "Exported " + Text.count(export.number("count"), selected.noun()) + " to " + file);
    return ExitStatus.DONE;
  }
}
