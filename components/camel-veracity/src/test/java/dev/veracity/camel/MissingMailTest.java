package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.veracity.core.notice.Notices;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class MissingMailTest {
  @Test
  void mailWithoutTheJarNamesTheDependency(@TempDir Path home) throws Exception {
    try (CamelContext context = new DefaultCamelContext()) {
      VeracityComponent.of(context).setHome(home.toString());
      VeracityComponent.of(context).setMail("smtp://mail.invalid");

      assertThatThrownBy(context::start).hasStackTraceContaining("org.apache.camel:camel-mail");
    }
  }

  @Test
  void profileThatAsksForMailWithNoServerGetsOneWarning(@TempDir Path home) throws Exception {
    Path profile =
        Files.writeString(home.resolve("p.yaml"), "name: p\nnotify: {to: [ops@example.com]}\n");
    Logger log = (Logger) LoggerFactory.getLogger(Notices.class);
    ListAppender<ILoggingEvent> heard = new ListAppender<>();
    heard.start();
    log.addAppender(heard);
    log.setLevel(Level.WARN);
    try (CamelContext context = new DefaultCamelContext()) {
      VeracityComponent.of(context).setHome(home.toString());
      VeracityComponent.of(context).setProfiles(profile.toString());
      RouteBuilder.addRoutes(
          context,
          routes ->
              routes.from("direct:in").to("veracity:p", "veracity:p?errorCode=X", "veracity:q"));
      context.start();
    } finally {
      log.detachAppender(heard);
      log.setLevel(null);
    }

    assertThat(heard.list).hasSize(1);
    assertThat(heard.list.get(0).getFormattedMessage())
        .contains("profile p has notify", "camel.component.veracity.mail");
  }
}
