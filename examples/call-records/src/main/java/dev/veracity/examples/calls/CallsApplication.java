package dev.veracity.examples.calls;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.camel.main.Main;

/** Starts Camel. The routes are all in application.properties. */
public final class CallsApplication {
  private CallsApplication() {}

  public static void main(String[] arguments) throws Exception {
    create(Path.of("work")).run(arguments);
  }

  static Main create(Path work) throws IOException {
    if (Files.notExists(work.resolve("inbox"))) {
      deliverSample(Files.createDirectories(work.resolve("inbox")));
    }
    Main main = new Main();
    main.addInitialProperty("work", work.toString());
    return main;
  }

  private static void deliverSample(Path inbox) throws IOException {
    try (InputStream sample = CallsApplication.class.getResourceAsStream("/calls.csv")) {
      Files.copy(sample, inbox.resolve("calls.csv"));
    }
  }
}
