package dev.veracity.camel.kafka;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.trail.Endpoints;
import dev.veracity.camel.trail.RouteWatch;
import org.apache.camel.CamelContext;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.processor.SendDynamicProcessor;
import org.apache.camel.processor.SendProcessor;

/** Notes the records that a user's own {@code to} or {@code toD} replays to Kafka. */
final class ReplayWatch extends RouteWatch {
  private ReplayWatch() {}

  static void install(CamelContext context) {
    new ReplayWatch().addTo(context);
  }

  @Override
  protected void watch(Route route) {
    for (Channel step : steps(route)) {
      if (sendsToKafka(step.getNextProcessor())) {
        around(step, new Announcing());
      }
    }
  }

  private static boolean sendsToKafka(Processor step) {
    if (step instanceof SendDynamicProcessor) {
      return ((SendDynamicProcessor) step).getUri().startsWith("kafka:");
    }
    return step instanceof SendProcessor && Endpoints.isKafka(((SendProcessor) step).getEndpoint());
  }

  private static final class Announcing extends Hook {
    @Override
    protected void enter(Exchange exchange) {
      if (Delivery.of(exchange) != null) {
        Fingerprints.announce(exchange);
      }
    }
  }
}
