package dev.veracity.store;

import static java.util.Objects.requireNonNull;

import dev.veracity.store.database.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/** Where the store is: in a home folder, at a JDBC url, or behind an application's DataSource. */
public final class StoreSettings {
  /** The home when none is given, under the working folder. */
  public static final Path DEFAULT_HOME = Path.of("veracity-home");

  @Nullable private final Path home;
  @Nullable private final String url;
  @Nullable private final String user;
  @Nullable private final String password;
  @Nullable private final DataSource dataSource;

  private StoreSettings(
      @Nullable Path home,
      @Nullable String url,
      @Nullable String user,
      @Nullable String password,
      @Nullable DataSource dataSource) {
    this.home = home;
    this.url = url;
    this.user = user;
    this.password = password;
    this.dataSource = dataSource;
  }

  /** An H2 file in {@link #DEFAULT_HOME}. */
  public static StoreSettings defaults() {
    return home(DEFAULT_HOME);
  }

  /** An H2 file in this folder. A missing folder is made, for its owner alone. */
  public static StoreSettings home(Path home) {
    return new StoreSettings(requireNonNull(home), null, null, null, null);
  }

  /** A PostgreSQL database or an H2 file. The user and password may be in the url instead. */
  public static StoreSettings url(String url, @Nullable String user, @Nullable String password) {
    return new StoreSettings(null, requireNonNull(url), user, password, null);
  }

  /**
   * PostgreSQL or an H2 file. The store keeps one of its connections, and never closes the pool.
   */
  public static StoreSettings dataSource(DataSource dataSource) {
    return new StoreSettings(null, null, null, null, requireNonNull(dataSource));
  }

  @Nullable
  public Path home() {
    return home;
  }

  @Nullable
  public String url() {
    return url;
  }

  @Nullable
  public String user() {
    return user;
  }

  @Nullable
  public String password() {
    return password;
  }

  /** The absolute path of the H2 file. Null for a database server, and for a DataSource. */
  @Nullable
  public Path file() {
    return url != null ? Database.fileAt(url) : home != null ? Database.fileInHome(home) : null;
  }

  /** False if opening would create an H2 file. Opening never creates a database on a server. */
  public boolean exists() {
    Path file = file();
    return file == null || !Files.notExists(file);
  }

  Database open(Clock clock) {
    if (dataSource != null) {
      return Database.behind(dataSource, clock);
    }
    return url != null
        ? Database.at(url, user, password, clock)
        : Database.inHome(requireNonNull(home));
  }
}
