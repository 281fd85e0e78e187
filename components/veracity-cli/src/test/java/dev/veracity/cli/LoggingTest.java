package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import dev.veracity.core.error.StoreException;
import org.junit.jupiter.api.Test;

class LoggingTest {
  @Test
  void lineAboutAFailureNamesItsCause() {
    assertThat(lineOf(new StoreException("The store can't be reached.")))
        .isEqualTo("GET /metrics failed: The store can't be reached.");
    assertThat(lineOf(new NumberFormatException("secret")))
        .contains("NumberFormatException", "--debug")
        .doesNotContain("secret");
  }

  private static String lineOf(Exception cause) {
    LoggingEvent event = new LoggingEvent();
    event.setMessage("GET /metrics failed");
    event.setThrowableProxy(new ThrowableProxy(cause));
    return Logging.inBrief(event);
  }
}
