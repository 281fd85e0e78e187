package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "tag",
    description = "Put tags on the selected records.",
    footer = "  veracity tag calls --where 'hasError(\"REFERENCE\")' ask-billing")
public final class TagCommand extends ActionCommand {
  @Parameters(index = "1..*", arity = "1..*", paramLabel = "TAG", description = "One or more tags.")
  private List<String> tags = new ArrayList<>();

  public TagCommand() {
    super("tag");
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return selected.arguments().with(Parameter.TAGS, tags);
  }
}
