package dev.veracity.cli.command;

import dev.veracity.cli.view.LogView;
import dev.veracity.cli.view.Result;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "log",
    description = "List who did what, newest first.",
    footer = "  veracity log --profile calls --limit 10")
public final class LogCommand extends Subcommand {
  @Mixin private ListOptions options = new ListOptions();

  @Override
  protected int run(Session session) {
    List<Result> entries = options.list(session, "log");
    session.print(entries, () -> LogView.print(session.terminal(), entries));
    options.noteEnd(session, entries.size());
    return ExitStatus.DONE;
  }
}
