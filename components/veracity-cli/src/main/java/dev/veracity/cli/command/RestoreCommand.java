package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.view.Result;
import dev.veracity.core.backup.Backups;
import dev.veracity.store.JdbcStore;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "restore",
    description = "Fill a new H2 or PostgreSQL store from a backup of either.",
    footer = "  veracity restore monday.backup --url jdbc:postgresql://localhost/veracity")
public final class RestoreCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
  private Path file = Path.of("");

  @Override
  protected int run(Session session) {
    Clock clock = Clock.systemUTC();
    Map<String, Object> restored;
    try (ProgressBars progress = session.terminal().progress(ProgressBars.Unit.BYTES)) {
      restored =
          Backups.restore(
              session.caller(),
              file,
              backup -> JdbcStore.restore(backup, session.settings(), clock, progress),
              clock);
    }
    session.print(new Result(restored), "Restored " + file);
    session.hint("To see what it holds", "profiles");
    return ExitStatus.DONE;
  }
}
