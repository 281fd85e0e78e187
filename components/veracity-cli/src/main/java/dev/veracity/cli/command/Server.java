package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.UserView;
import dev.veracity.console.Console;
import dev.veracity.console.ConsoleSettings;
import dev.veracity.core.Operations;
import dev.veracity.core.user.Users;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** Keeps a console running until the process is told to stop. */
public final class Server {
  private Server() {}

  /**
   * Prints where the console is, and returns after Ctrl-C, SIGTERM or an interrupt.
   *
   * @param cleanUp closes the store and whatever uses it. It always runs, after the console has
   *     stopped, and the process waits for it.
   */
  public static void run(
      Session session, Operations operations, ConsoleSettings settings, Runnable cleanUp) {
    CountDownLatch stop = new CountDownLatch(1);
    CountDownLatch stopped = new CountDownLatch(1);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  stop.countDown();
                  await(stopped);
                },
                "veracity-stop"));
    try {
      try (Console console = Console.start(operations, settings)) {
        announce(session, console);
        await(stop);
      } finally {
        cleanUp.run();
      }
      session.note("The console has stopped.");
    } finally {
      stopped.countDown();
    }
  }

  private static void announce(Session session, Console console) {
    Map<String, Object> address = new LinkedHashMap<>();
    address.put("url", console.url());
    console
        .firstPassword()
        .ifPresent(
            password -> {
              address.put("user", Users.FIRST);
              address.put("password", password);
            });
    Terminal terminal = session.terminal();
    session.print(
        new Result(address),
        () -> {
          terminal.line(Style.STRONG, "The console is at " + console.url());
          console
              .firstPassword()
              .ifPresent(
                  password ->
                      UserView.secret(
                          terminal, "Log in as " + Users.FIRST + ". The password", password));
        });
    terminal.flush();
    session.note("Ctrl-C stops it.");
  }

  /** An interrupt ends the wait, and is not kept: it would cut the clean-up short. */
  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException askedToStop) {
      latch.countDown();
    }
  }
}
