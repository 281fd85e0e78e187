package dev.veracity.camel.kafka;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.trail.Endpoints;
import dev.veracity.camel.trail.SourceWatch;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.error.UsageException;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Ordered;
import org.apache.camel.Route;

/**
 * Finds the routes that read from Kafka and keep bad data, and gives each a {@link KafkaSource}. It
 * names no class of Kafka's, because every application loads it.
 */
public final class KafkaWatch extends SourceWatch {
  /** The number of clients that each endpoint had been asked for, before it was taken over. */
  private final Map<Endpoint, Integer> takenOver = new WeakHashMap<>();

  private KafkaWatch() {}

  public static void install(CamelContext context) {
    new KafkaWatch().addTo(context);
    ReplayWatch.install(context);
  }

  /** Whether the exchange comes from camel-kafka's own poll loop. */
  public static boolean hasMissed(Exchange exchange) {
    Endpoint from = exchange.getFromEndpoint();
    return from != null
        && Endpoints.isKafka(from)
        && Delivery.of(exchange) == null
        && !KafkaSource.isSilenced(from);
  }

  /** What such an exchange fails with. */
  public static UsageException missed(Exchange exchange) {
    return new UsageException(
        "The route "
            + exchange.getFromRouteId()
            + " reaches Veracity only through toD or a bean, so camel-kafka commits its offsets whether or not a message was stored. Give that route errorHandler(Veracity.errorHandler(PROFILE)), or send to Veracity with to().");
  }

  /** Does the same for the routes that read from this endpoint, whatever their steps are. */
  public static void takeOver(Endpoint source) {
    TrailWatch.install(source.getCamelContext());
    source.getCamelContext().getLifecycleStrategies().stream()
        .filter(KafkaWatch.class::isInstance)
        .forEach(watch -> ((KafkaWatch) watch).silence(source));
  }

  @Override
  protected boolean reads(Endpoint source) {
    return Endpoints.isKafka(source);
  }

  @Override
  protected synchronized boolean isTakenOver(Endpoint source) {
    return takenOver.containsKey(source);
  }

  @Override
  protected void watch(Route route) {
    KafkaSource source = new KafkaSource(route, silence(route.getEndpoint()));
    source.attach();
    around(route.getProcessor(), new Decoding(source));
  }

  private synchronized int silence(Endpoint source) {
    int clients = KafkaSource.silence(source);
    if (clients > 0) {
      takenOver.put(source, clients);
    }
    return takenOver.getOrDefault(source, 1);
  }

  /** It runs after the error handler has seen the message, so that a record holds the bytes. */
  private static final class Decoding extends Hook implements Ordered {
    private final KafkaSource source;

    Decoding(KafkaSource source) {
      this.source = source;
    }

    @Override
    protected void enter(Exchange exchange) {
      source.decode(exchange);
    }

    @Override
    public int getOrder() {
      return LOWEST;
    }
  }
}
