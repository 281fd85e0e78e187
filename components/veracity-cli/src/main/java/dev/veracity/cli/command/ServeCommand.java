package dev.veracity.cli.command;

import dev.veracity.cli.settings.SettingsFile;
import dev.veracity.console.ConsoleSettings;
import dev.veracity.core.Operations;
import dev.veracity.core.notice.NoticeTimer;
import dev.veracity.store.JdbcStore;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Run the web console and the REST API, until Ctrl-C.",
    footer = "  veracity serve --port 8080")
public final class ServeCommand extends Subcommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      order = 10,
      description = "The port to listen on; 0 takes a free one. Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "H",
      order = 11,
      description =
          "The address to listen on. Other machines need a proxy with TLS in front of it. Default: ${DEFAULT-VALUE}.")
  private String host = ConsoleSettings.DEFAULT_HOST;

  @Override
  protected int run(Session session) {
    ConsoleSettings settings = new ConsoleSettings(host, port, folder(session));
    Clock clock = Clock.systemUTC();
    SettingsFile settingsFile = new SettingsFile(session.home());
    Operations operations =
        Operations.open(
            JdbcStore.open(session.settings(), clock),
            session.functions(),
            clock,
            settingsFile::applyTo);
    operations.notices().sendWith(session.mailer());
    NoticeTimer mail =
        NoticeTimer.start(
            operations.notices(),
            operations.profiles(),
            Duration.ofMillis(NoticeTimer.USUAL_PERIOD_MILLIS));
    Server.run(
        session,
        operations,
        settings,
        () -> {
          mail.close();
          operations.close();
          settingsFile.close();
        });
    return ExitStatus.DONE;
  }

  /** The console of a database server must not pass for that of an H2 file in the same home. */
  private static Path folder(Session session) {
    Path file = session.settings().file();
    return file == null
        ? session.home().resolve("postgresql")
        : Objects.requireNonNull(file.getParent());
  }
}
