package dev.veracity.camel.trail;

import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Route;
import org.apache.camel.WaitForTaskToComplete;

/** The passing of an exchange to another thread's route, through {@code seda:} or its like. */
public final class HandOff {
  private HandOff() {}

  /** Makes {@code seda:} and its like wait for their consumer: a queue in memory keeps nothing. */
  public static void waitForQueues(Exchange exchange) {
    exchange.setProperty(Exchange.ASYNC_WAIT, WaitForTaskToComplete.Always);
  }

  static boolean isTo(Route next, Exchange exchange) {
    return exchange.getFromEndpoint() == next.getEndpoint();
  }

  /** Whether its sender waits. The queue's producer decides by these rules, and leaves no mark. */
  static boolean isAwaited(Exchange received) {
    Object wait = received.getProperty(Exchange.ASYNC_WAIT, WaitForTaskToComplete.class);
    if (wait == null) {
      wait = Endpoints.option(sentTo(received), "waitForTaskToComplete");
    }
    return wait == WaitForTaskToComplete.Always
        || (wait == WaitForTaskToComplete.IfReplyExpected && received.getPattern().isOutCapable());
  }

  /** The two ends of one queue may have different options. */
  private static Endpoint sentTo(Exchange received) {
    String address = received.getProperty(ExchangePropertyKey.TO_ENDPOINT, String.class);
    Endpoint known = address == null ? null : received.getContext().hasEndpoint(address);
    return known != null ? known : received.getFromEndpoint();
  }
}
