package dev.veracity.camel.mail;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.notice.Mailer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.CamelExecutionException;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;

/** Sends through camel-mail, which only an application that sets a mail server needs to have. */
public final class CamelMailer implements Mailer {
  private final Endpoint server;

  /** Refuses a wrong URI, but does not connect. */
  public CamelMailer(CamelContext context, String uri) {
    if (!uri.matches("(?s)smtps?://.+")) {
      throw new UsageException(
          "The mail server must be a URI such as smtp://HOST:25?from=ADDRESS, or smtps://….");
    }
    if (context.getComponent(uri.substring(0, uri.indexOf(':'))) == null) {
      throw new UsageException(
          "Veracity's mail is set, but its jar is missing. Add the dependency org.apache.camel:camel-mail.");
    }
    this.server = context.getEndpoint(uri);
  }

  @Override
  public void send(List<String> to, String subject, String text) {
    Map<String, Object> headers =
        Map.of(
            "To",
            String.join(",", to),
            "Subject",
            subject,
            Exchange.CONTENT_TYPE,
            "text/plain; charset=UTF-8",
            "Auto-Submitted",
            "auto-generated");
    try (ProducerTemplate sender = server.getCamelContext().createProducerTemplate()) {
      sender.sendBodyAndHeaders(server, text, headers);
    } catch (CamelExecutionException | IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new UncheckedIOException(Failures.messageOf(cause), new IOException(e));
    }
  }
}
