package dev.veracity.cli.command;

import dev.veracity.cli.view.LogView;
import java.util.List;
import java.util.Map;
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
    List<Map<String, Object>> entries =
        options.list(
            session,
            (profile, limit) -> session.operations().log().list(session.caller(), profile, limit));
    session.print(entries, () -> LogView.print(session.terminal(), entries));
    options.noteEnd(session, entries.size());
    return ExitStatus.DONE;
  }
}
