package dev.veracity.core.console;

import dev.veracity.core.Operations;
import java.io.Closeable;
import java.io.PrintStream;
import java.nio.file.Path;

/** What the console's jar offers through {@link java.util.ServiceLoader}, if it is there. */
public interface ConsoleProvider {
  String DEFAULT_HOST = "127.0.0.1";

  /** Serves until closed. The first admin's password goes to {@code terminal}, and to no log. */
  Closeable start(Operations operations, String host, int port, Path home, PrintStream terminal);
}
