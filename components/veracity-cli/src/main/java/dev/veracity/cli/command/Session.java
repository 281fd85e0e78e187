package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.profile.Profiles;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** What one run of a command works with. The store is opened when it is first needed. */
public final class Session implements AutoCloseable {
  private final Terminal terminal;
  private final boolean json;
  private final StoreSettings settings;
  private final String storeOptions;
  private final Functions functions = Functions.installed();
  @Nullable private Operations operations;

  Session(Terminal terminal, boolean json, StoreSettings settings, String storeOptions) {
    this.terminal = terminal;
    this.json = json;
    this.settings = settings;
    this.storeOptions = storeOptions;
  }

  public Terminal terminal() {
    return terminal;
  }

  public boolean json() {
    return json;
  }

  public StoreSettings settings() {
    return settings;
  }

  public Caller caller() {
    return Caller.trusted(System.getProperty("user.name"));
  }

  /** Suggests the next command to a person. */
  public void hint(String purpose, String command) {
    note(purpose + ": veracity " + command + storeOptions);
  }

  /** Says something that a script has no use for. */
  void note(String message) {
    if (!json) {
      terminal.tell(Style.FAINT, message);
    }
  }

  /** Prints the results as JSON, or else shows them to a person. */
  void print(List<? extends Map<String, ?>> results, Runnable view) {
    if (json) {
      results.forEach(terminal::json);
    } else {
      view.run();
    }
  }

  Functions functions() {
    return functions;
  }

  Expression expression(String text) {
    return Expression.parse(text, functions);
  }

  /** Those of a store that exists. */
  Operations operations() {
    if (operations == null) {
      StoreOptions.requireExisting(settings);
    }
    return openOrCreate();
  }

  Operations openOrCreate() {
    if (operations == null) {
      Clock clock = Clock.systemUTC();
      operations = Operations.open(JdbcStore.open(settings, clock), functions, clock);
    }
    return operations;
  }

  /** The current version of a named profile, or the one in a file. */
  Profile profile(String nameOrPath) {
    return Profiles.isFile(nameOrPath)
        ? register(read(nameOrPath), nameOrPath)
        : operations().profiles().named(nameOrPath);
  }

  /** Checks a profile's file without touching the store. */
  Profile read(String path) {
    return ProfileReader.read(Path.of(path), functions);
  }

  Profile register(Profile profile, String path) {
    Profiles profiles = operations().profiles();
    profiles.register(profile.source(), path);
    if (!profiles.isCurrent(profile)) {
      terminal.tell(
          Style.NOTICE,
          path
              + " is an earlier version of the profile "
              + profile.name()
              + ". This command uses it, but the name still means the newer one. To make the file current, change it; a comment will do.");
    }
    return profile;
  }

  @Override
  public void close() {
    if (operations != null) {
      operations.close();
    }
  }
}
