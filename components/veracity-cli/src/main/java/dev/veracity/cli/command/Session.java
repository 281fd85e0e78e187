package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.transport.Transport;
import dev.veracity.cli.view.Result;
import dev.veracity.core.access.Caller;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.notice.Mailer;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** What one run of a command works with. The store is opened when it is first needed. */
public final class Session implements AutoCloseable {
  private final Terminal terminal;
  private final boolean json;
  private final StoreSettings settings;
  private final Path home;
  private final String storeOptions;
  private final Functions functions = Functions.installed();
  private final FieldHints fieldHints = new FieldHints();
  @Nullable private final Mailer mailer;
  @Nullable private Transport transport;

  Session(
      Terminal terminal,
      boolean json,
      StoreSettings settings,
      Path home,
      String storeOptions,
      @Nullable Mailer mailer) {
    this.mailer = mailer;
    this.home = home;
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
  void print(List<Result> results, Runnable view) {
    if (json) {
      results.forEach(result -> terminal.json(result.toMap()));
    } else {
      view.run();
    }
  }

  void print(Result result, Runnable view) {
    print(List.of(result), view);
  }

  /** The same, for a result that one line says. */
  void print(Result result, String line) {
    print(result, () -> terminal.line(line));
  }

  /** The home folder, even if the store is at a url. */
  Path home() {
    return home;
  }

  @Nullable
  Mailer mailer() {
    return mailer;
  }

  Functions functions() {
    return functions;
  }

  /** Finds a mistake before the store is opened. */
  void checkExpression(String text) {
    fieldHints.add(Expression.parse(text, functions));
  }

  void checkAssignment(String text) {
    fieldHints.add(Assignment.parse(text, functions));
  }

  /** Warns of unknown fields in what was checked. */
  void checkFields(Selected selected) {
    fieldHints.tell(this, selected);
  }

  /** Runs an operation that gives one result. */
  Result call(String operation, Arguments arguments) {
    return list(operation, arguments).get(0);
  }

  /** The same under a progress bar, which is gone before anything is printed. */
  Result work(String operation, Arguments arguments, ProgressBars.Unit unit) {
    return workOnMany(operation, arguments, unit).get(0);
  }

  List<Result> workOnMany(String operation, Arguments arguments, ProgressBars.Unit unit) {
    Transport opened = transport();
    List<Result> results = new ArrayList<>();
    try (ProgressBars progress = terminal.progress(unit)) {
      opened.call(
          operation, arguments.toMap(), progress, result -> results.add(new Result(result)));
    }
    return results;
  }

  List<Result> list(String operation, Arguments arguments) {
    List<Result> results = new ArrayList<>();
    stream(operation, arguments, result -> results.add(new Result(result)));
    return results;
  }

  /** For results that may not all fit in memory. */
  void stream(String operation, Arguments arguments, Consumer<Map<String, Object>> results) {
    transport().call(operation, arguments.toMap(), Progress.NONE, results);
  }

  boolean goesThroughConsole() {
    return transport().outlivesCommand();
  }

  /** Keeps a mistyped home or url, or the wrong working folder, from becoming a new store. */
  private Transport transport() {
    if (transport == null && !settings.exists()) {
      Path file = Objects.requireNonNull(settings.file());
      throw new UsageException(
          "There is no store "
              + (settings.home() != null ? "in " + file.getParent() : "at " + file)
              + ". Name one with --home or --url. To start one, ingest a file with a profile's YAML file, or use serve.");
    }
    return openOrCreate();
  }

  Transport openOrCreate() {
    if (transport == null) {
      transport = Transport.open(settings, home, functions, caller(), mailer);
    }
    return transport;
  }

  /** The current version of a named profile, or the one in a file. */
  NamedProfile profile(String nameOrPath) {
    return Profiles.isFile(nameOrPath)
        ? register(read(nameOrPath), nameOrPath)
        : new NamedProfile(nameOrPath, null);
  }

  /** Checks a profile's file without touching the store. */
  Profile read(String path) {
    return ProfileReader.read(Path.of(path), functions);
  }

  NamedProfile register(Profile profile, String path) {
    Result registered =
        call("register", Arguments.of(Parameter.TEXT, profile.source()).with(Parameter.NAME, path));
    if (!registered.flag("current")) {
      terminal.tell(
          Style.NOTICE,
          path
              + " is an earlier version of the profile "
              + profile.name()
              + ". This command uses it, but the name still means the newer one. To make the file current, change it; a comment will do.");
    }
    return new NamedProfile(profile.name(), registered.text("version"));
  }

  @Override
  public void close() {
    if (transport != null) {
      transport.close();
    }
  }
}
