package dev.veracity.console;

import dev.veracity.console.api.Api;
import dev.veracity.console.api.LocalChannel;
import dev.veracity.core.Operations;
import io.javalin.Javalin;
import io.javalin.core.compression.CompressionStrategy;
import java.io.Closeable;
import java.time.Clock;
import java.util.Optional;

/** The running REST API and web console. Closing it leaves its {@link Operations} open. */
public final class Console implements Closeable {
  private final WebServer server;
  private final LocalChannel local;
  private final Optional<String> firstPassword;

  private Console(WebServer server, LocalChannel local, Optional<String> firstPassword) {
    this.server = server;
    this.local = local;
    this.firstPassword = firstPassword;
  }

  /** Throws a {@code UsageException} if it can't listen where the settings say. */
  public static Console start(Operations operations, ConsoleSettings settings) {
    return start(operations, settings, Clock.systemUTC());
  }

  static Console start(Operations operations, ConsoleSettings settings, Clock clock) {
    LocalChannel local = new LocalChannel(operations, settings.home());
    Javalin app =
        Javalin.createStandalone(config -> config.compressionStrategy(CompressionStrategy.NONE));
    Api.install(app, operations, local, settings.home(), clock);
    Assets.install(app);
    WebServer server = WebServer.start(settings, app.servlet());
    try {
      local.announce(server.loopbackUrl());
      // Last, so that a start that fails does not use up the one chance to see the password.
      Console console = new Console(server, local, operations.users().makeFirstAdmin());
      operations.startAutopilot();
      return console;
    } catch (RuntimeException e) {
      local.withdraw();
      server.stop();
      throw e;
    }
  }

  /** Such as {@code http://127.0.0.1:8080}, with no slash at the end. */
  public String url() {
    return server.url();
  }

  /**
   * The password of the user {@code admin}, if this start made that user. Show it; don't log it.
   */
  public Optional<String> firstPassword() {
    return firstPassword;
  }

  @Override
  public void close() {
    local.withdraw();
    server.stop();
  }
}
