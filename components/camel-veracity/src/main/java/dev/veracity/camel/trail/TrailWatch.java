package dev.veracity.camel.trail;

import dev.veracity.camel.kafka.KafkaWatch;
import org.apache.camel.CamelContext;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.processor.MulticastProcessor;
import org.apache.camel.processor.RecipientList;
import org.apache.camel.processor.TryProcessor;
import org.apache.camel.util.URISupport;

/**
 * Follows each message from its source through its splits, which may be in other routes than the
 * one that stores it. Camel itself keeps only a part's index in the innermost split.
 */
public final class TrailWatch extends RouteWatch {
  private TrailWatch() {}

  public static void install(CamelContext context) {
    new TrailWatch().addTo(context);
    KafkaWatch.install(context);
    new JmsWatch().addTo(context);
  }

  /**
   * The name under which a route's records are stored. A generated id may go to another route on
   * the next start, so a route without an id of its own is known by where it reads from.
   */
  public static String workflowOf(Route route) {
    return "true".equals(route.getProperties().get(Route.CUSTOM_ID_PROPERTY))
        ? route.getId()
        : URISupport.sanitizeUri(route.getEndpoint().getEndpointBaseUri());
  }

  @Override
  protected void watch(Route route) {
    String workflow = workflowOf(route);
    around(
        route.getProcessor(),
        new Hook() {
          @Override
          protected void enter(Exchange exchange) {
            Place.enterRoute(exchange, route, workflow);
          }
        });
    int splits = 0;
    for (Channel step : steps(route)) {
      if (step.getNextProcessor() instanceof MulticastProcessor
          || step.getNextProcessor() instanceof RecipientList) {
        watchAggregation(step);
      }
      if (step.getNextProcessor() instanceof TryProcessor) {
        Cleanup.watch(step);
      }
      Channel firstStep = startOfParts(step);
      if (firstStep != null) {
        watchSplit(step, firstStep, workflow + "#" + splits++);
      }
    }
  }

  private static void watchAggregation(Channel step) {
    around(
        step,
        new Hook() {
          @Override
          protected void leave(Exchange exchange) {
            Place.of(exchange).failTransactionIfDue(exchange);
          }
        });
  }

  private static void watchSplit(Channel split, Channel firstStep, String name) {
    around(
        split,
        new Hook() {
          @Override
          protected void enter(Exchange exchange) {
            Place.of(exchange).beginSplit(exchange, name);
          }

          @Override
          protected void leave(Exchange exchange) {
            Place.of(exchange).endSplit(exchange);
          }
        });
    around(
        firstStep,
        new Hook() {
          @Override
          protected void enter(Exchange exchange) {
            Place.of(exchange);
          }
        });
  }
}
