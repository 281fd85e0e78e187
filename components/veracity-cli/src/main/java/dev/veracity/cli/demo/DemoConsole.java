package dev.veracity.cli.demo;

import dev.veracity.cli.command.Server;
import dev.veracity.cli.command.Session;
import dev.veracity.console.ConsoleSettings;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;

/** The console in which the demo ends. */
final class DemoConsole {
  private static final int ANY_PORT = 0;

  private final Session session;
  private final int wantedPort;

  DemoConsole(Session session, int wantedPort) {
    this.session = session;
    this.wantedPort = wantedPort;
    // Refuses a number that is no port before the demo has made anything.
    settings(wantedPort, Path.of(""));
  }

  /** Returns after Ctrl-C, with the routes closed. */
  void run(DemoRoutes routes, Path home) throws IOException {
    Server.run(session, routes.operations(), settings(port(), home), routes::close);
  }

  private int port() throws IOException {
    InetAddress host = InetAddress.getByName(ConsoleSettings.DEFAULT_HOST);
    try {
      new ServerSocket(wantedPort, 1, host).close();
      return wantedPort;
    } catch (BindException taken) {
      return ANY_PORT;
    }
  }

  private static ConsoleSettings settings(int port, Path home) {
    return new ConsoleSettings(ConsoleSettings.DEFAULT_HOST, port, home);
  }
}
