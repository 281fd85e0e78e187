package dev.veracity.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.main.Main;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class EmbeddedConsoleTest {
  private final PrintStream standardError = System.err;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Logger logger = (Logger) LoggerFactory.getLogger("dev.veracity");
  private final ListAppender<ILoggingEvent> log = new ListAppender<>();

  @BeforeEach
  void listen() {
    System.setErr(new PrintStream(printed, true, UTF_8));
    log.start();
    logger.addAppender(log);
    logger.setLevel(Level.INFO);
  }

  @AfterEach
  void stopListening() {
    System.setErr(standardError);
    logger.detachAppender(log);
    logger.setLevel(null);
  }

  @Test
  void onePropertyStartsTheConsoleAndItsPasswordStaysOutOfTheLog(@TempDir Path home)
      throws IOException {
    Path profile = Files.writeString(home.resolve("orders.yaml"), "name: orders");
    Main main = new Main();
    main.addProperty("camel.component.veracity.home", home.toString());
    main.addProperty("camel.component.veracity.profiles", profile.toString());
    main.addProperty("camel.component.veracity.consolePort", "0");

    main.start();
    try {
      Matcher notice =
          Pattern.compile("at (\\S+) as admin.*: (\\S+)").matcher(printed.toString(UTF_8));
      assertThat(notice.find()).isTrue();
      Client client = new Client(notice.group(1));
      Client admin = client.inSession(client.logIn("admin", notice.group(2)));

      assertThat(admin.get("profiles").list()).extracting("name").containsExactly("orders");
      assertThat(home.resolve("console.json")).exists();
      assertThat(log.list.toString()).contains(notice.group(1)).doesNotContain(notice.group(2));
    } finally {
      main.stop();
    }
    assertThat(home.resolve("console.json")).doesNotExist();
  }
}
