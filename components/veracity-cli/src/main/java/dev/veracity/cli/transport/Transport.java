package dev.veracity.cli.transport;

import dev.veracity.core.access.Caller;
import dev.veracity.core.error.StoreInUseException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.notice.Mailer;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** The way to the catalog's operations on one store. */
public interface Transport extends AutoCloseable {
  /** Opens or creates the store, or else reaches the console of the process that holds it. */
  static Transport open(
      StoreSettings settings,
      Path home,
      Functions functions,
      Caller caller,
      @Nullable Mailer mailer) {
    try {
      return new OwnStore(settings, home, functions, caller, mailer);
    } catch (StoreInUseException held) {
      return ConsoleChannel.open(settings, caller, held);
    }
  }

  /** Runs one operation. Paths must be absolute, since another process may resolve them. */
  void call(
      String operation,
      Map<String, ?> parameters,
      Progress progress,
      Consumer<Map<String, Object>> results);

  /** Whether a job goes on after this command has ended. */
  boolean outlivesCommand();

  @Override
  void close();
}
