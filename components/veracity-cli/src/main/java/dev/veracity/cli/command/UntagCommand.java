package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "untag",
    description = "Take tags off the selected records.",
    footer = "  veracity untag calls --all ask-billing")
public final class UntagCommand extends ActionCommand {
  @Parameters(index = "1..*", arity = "1..*", paramLabel = "TAG", description = "One or more tags.")
  private List<String> tags = new ArrayList<>();

  public UntagCommand() {
    super("untag");
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return selected.arguments().with(Parameter.TAGS, tags);
  }
}
