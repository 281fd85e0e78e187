package dev.veracity.console;

import dev.veracity.core.console.ConsoleProvider;
import dev.veracity.core.error.UsageException;
import java.nio.file.Path;

/** Where a console listens, and where it keeps its files. */
public final class ConsoleSettings {
  public static final String DEFAULT_HOST = ConsoleProvider.DEFAULT_HOST;

  private final String host;
  private final int port;
  private final Path home;

  /** Port 0 takes any free port. The home gets {@code console.json} and {@code outputs}. */
  public ConsoleSettings(String host, int port, Path home) {
    if (port < 0 || port > 65_535) {
      throw new UsageException("The console's port must be 1 to 65535, or 0 for any free one.");
    }
    if (host.isBlank()) {
      throw new UsageException("The console's host is empty. Name one, or leave it out.");
    }
    this.host = host;
    this.port = port;
    this.home = home.toAbsolutePath();
  }

  String host() {
    return host;
  }

  int port() {
    return port;
  }

  Path home() {
    return home;
  }
}
