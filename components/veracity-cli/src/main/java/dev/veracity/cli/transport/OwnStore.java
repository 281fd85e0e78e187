package dev.veracity.cli.transport;

import dev.veracity.cli.settings.SettingsFile;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.notice.Mailer;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Request;
import dev.veracity.core.work.Progress;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** Runs operations in this process. */
final class OwnStore implements Transport {
  private final Operations operations;
  private final SettingsFile settingsFile;
  private final Caller caller;

  OwnStore(
      StoreSettings settings,
      Path home,
      Functions functions,
      Caller caller,
      @Nullable Mailer mailer) {
    Clock clock = Clock.systemUTC();
    this.settingsFile = new SettingsFile(home);
    this.operations =
        Operations.open(JdbcStore.open(settings, clock), functions, clock, settingsFile::applyTo);
    this.caller = caller;
    operations.notices().sendWith(mailer);
  }

  @Override
  public void call(
      String operation,
      Map<String, ?> parameters,
      Progress progress,
      Consumer<Map<String, Object>> results) {
    Catalog.named(operation).run(new Request(operations, caller, parameters, progress), results);
  }

  @Override
  public boolean outlivesCommand() {
    return false;
  }

  @Override
  public void close() {
    operations.close();
    settingsFile.close();
  }
}
