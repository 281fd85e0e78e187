package dev.veracity.camel.trail;

import dev.veracity.camel.delivery.Delivery;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedCamelContext;
import org.apache.camel.Message;
import org.apache.camel.spi.BeanIntrospection;

/** How a message came from a JMS broker. It is read by name, as camel-jms is optional. */
final class JmsReceipt {
  private static final ClassValue<Boolean> IS_JMS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getName().equals("org.apache.camel.component.jms.JmsEndpoint")
              || (type.getSuperclass() != null && get(type.getSuperclass()));
        }
      };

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
    if (from == null || !IS_JMS.get(from.getClass()) || Delivery.of(exchange) != null) {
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
    BeanIntrospection options =
        from.getCamelContext().adapt(ExtendedCamelContext.class).getBeanIntrospection();
    return Boolean.TRUE.equals(options.getOrElseProperty(from, "transacted", false, false))
        || options.getOrElseProperty(from, "transactionManager", null, false) != null;
  }
}
