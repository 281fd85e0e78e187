package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.core.error.UsageException;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** Where the store is. An option beats the environment, and a url beats a home. */
public final class StoreOptions {
  /** The options that take a value, which may stand before the command's name. */
  public static final Set<String> NAMES = Set.of("--home", "--url", "--user", "--password");

  @Option(
      names = "--home",
      paramLabel = "DIR",
      order = 100,
      description = "The folder of the H2 store. Default: VERACITY_HOME, or ./veracity-home.")
  @Nullable
  private String home;

  @Option(
      names = "--url",
      paramLabel = "JDBC",
      order = 101,
      description = "A PostgreSQL or H2 database to use instead. Default: VERACITY_URL.")
  @Nullable
  private String url;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      order = 102,
      description = "The database's user. Default: VERACITY_USER.")
  @Nullable
  private String user;

  @Option(
      names = "--password",
      paramLabel = "TEXT",
      order = 103,
      description = "Its password. Prefer VERACITY_PASSWORD, which other users can't see.")
  @Nullable
  private String password;

  StoreSettings settings(Map<String, String> environment) {
    if ("".equals(home) || "".equals(url)) {
      throw new UsageException(
          (url == null ? "--home" : "--url") + " is empty. Give it a value, or leave it out.");
    }
    String database = home == null ? either(url, environment, "VERACITY_URL") : url;
    if (database != null) {
      return StoreSettings.url(
          database,
          either(user, environment, "VERACITY_USER"),
          either(password, environment, "VERACITY_PASSWORD"));
    }
    return StoreSettings.home(home(environment));
  }

  Path home(Map<String, String> environment) {
    String folder = either(home, environment, "VERACITY_HOME");
    return folder == null ? StoreSettings.DEFAULT_HOME : Path.of(folder);
  }

  boolean hasPassword() {
    return password != null;
  }

  /** What the next command needs to reach the same store. A url may hold a password. */
  String repeated() {
    if (url != null) {
      return " --url …";
    }
    if (home == null) {
      return "";
    }
    return " --home " + Text.shellWord(home);
  }

  @Nullable
  private static String either(
      @Nullable String option, Map<String, String> environment, String variable) {
    String value = environment.getOrDefault(variable, "");
    return option != null || value.isEmpty() ? option : value;
  }
}
