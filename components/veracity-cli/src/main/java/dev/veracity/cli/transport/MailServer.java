package dev.veracity.cli.transport;

import dev.veracity.camel.mail.CamelMailer;
import dev.veracity.core.notice.Mailer;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;

/** The server that the environment names. Camel is started only when there is a mail to send. */
public final class MailServer implements Mailer {
  /** There is no option for it, as the URI may hold a password. */
  public static final String VARIABLE = "VERACITY_MAIL";

  private final String uri;

  private MailServer(String uri) {
    this.uri = uri;
  }

  @Nullable
  public static Mailer of(Map<String, String> environment) {
    String uri = environment.getOrDefault(VARIABLE, "");
    return uri.isEmpty() ? null : new MailServer(uri);
  }

  @Override
  public void send(List<String> to, String subject, String text) {
    InCamel.send(uri, to, subject, text);
  }

  /** A class of its own, since the JVM loads Camel's types to verify the code that uses them. */
  private static final class InCamel {
    static void send(String uri, List<String> to, String subject, String text) {
      CamelContext context = new DefaultCamelContext();
      try {
        context.start();
        new CamelMailer(context, uri).send(to, subject, text);
      } finally {
        context.stop();
      }
    }
  }
}
