package dev.veracity.camel.trail;

import dev.veracity.camel.delivery.Delivery;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;

/** How a message came from a JMS broker. */
final class JmsReceipt {
  private final Endpoint from;
  private final String position;
  private final boolean redelivered;

  private JmsReceipt(Endpoint from, String position, boolean redelivered) {
    this.from = from;
    this.position = position;
    this.redelivered = redelivered;
  }

  /** Null for any other source, for a replay, and for a message with no id. */
  @Nullable
  static JmsReceipt of(Exchange exchange) {
    Endpoint from = exchange.getFromEndpoint();
    if (from == null || !Endpoints.isJms(from) || Delivery.of(exchange) != null) {
      return null;
    }
    Message message = exchange.getMessage();
    Object id = message.getHeader("JMSMessageID");
    return id == null
        ? null
        : new JmsReceipt(
            from,
            id + "/" + message.getHeader("JMSTimestamp"),
            Boolean.TRUE.equals(message.getHeader("JMSRedelivered")));
  }

  String position() {
    return position;
  }

  boolean isRedelivered() {
    return redelivered;
  }

  /** Whether acknowledging it would also commit what its route has sent. */
  boolean isTransacted() {
    return isTransacted(from);
  }

  static boolean isTransacted(Endpoint source) {
    return Endpoints.isOn(source, "transacted")
        || Endpoints.option(source, "transactionManager") != null;
  }
}
