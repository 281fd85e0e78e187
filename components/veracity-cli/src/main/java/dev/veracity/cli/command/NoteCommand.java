package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "note",
    description = "Add a note to the selected records.",
    footer = "  veracity note calls --id 17 'The carrier will send the price on Monday.'")
public final class NoteCommand extends ActionCommand {
  @Parameters(index = "1", paramLabel = "TEXT", description = "The note, which show prints.")
  private String text = "";

  public NoteCommand() {
    super("note");
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return selected.arguments().with(Parameter.TEXT, text);
  }
}
