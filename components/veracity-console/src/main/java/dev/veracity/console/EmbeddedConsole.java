package dev.veracity.console;

import dev.veracity.core.Operations;
import dev.veracity.core.console.ConsoleProvider;
import dev.veracity.core.user.Users;
import java.io.Closeable;
import java.io.PrintStream;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** Lets an application start the console without being compiled against it. */
public final class EmbeddedConsole implements ConsoleProvider {
  @Override
  public Closeable start(
      Operations operations, String host, int port, Path home, PrintStream terminal) {
    Console console = Console.start(operations, new ConsoleSettings(host, port, home));
    LoggerFactory.getLogger(Console.class).info("The Veracity console is at {}", console.url());
    console
        .firstPassword()
        .ifPresent(
            password ->
                terminal.printf(
                    "Log in to the Veracity console at %s as %s. The password is shown only this once: %s%n",
                    console.url(), Users.FIRST, password));
    return console;
  }
}
