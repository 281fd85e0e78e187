package dev.veracity.camel.delivery;

import java.util.Objects;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.ExtendedExchange;

/** The node at which an exchange failed. Camel forgets it as soon as the exchange moves on. */
public final class FailingNode {
  private static final String PROPERTY = "CamelVeracityFailingNode";

  private final Throwable failure;
  private final String id;

  private FailingNode(Throwable failure, String id) {
    this.failure = failure;
    this.id = id;
  }

  /** Notes the node, unless one deeper in the route was noted for the same exception. */
  public static void note(Exchange exchange, Throwable failure, String id) {
    if (!isNoted(exchange, failure)) {
      exchange.setProperty(PROPERTY, new FailingNode(failure, id));
    }
  }

  public static boolean isNoted(Exchange exchange, Throwable failure) {
    FailingNode noted = (FailingNode) exchange.getProperty(PROPERTY);
    return noted != null && noted.failure == failure;
  }

  /** The noted node; else the one that the exchange is at, or the route in which it failed. */
  public static String of(Exchange exchange) {
    FailingNode noted = (FailingNode) exchange.getProperty(PROPERTY);
    if (noted != null) {
      return noted.id;
    }
    String current = exchange.adapt(ExtendedExchange.class).getHistoryNodeId();
    return current != null
        ? current
        : Objects.toString(exchange.getProperty(ExchangePropertyKey.FAILURE_ROUTE_ID), "");
  }
}
