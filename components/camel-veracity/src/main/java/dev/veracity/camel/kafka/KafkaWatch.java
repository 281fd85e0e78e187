package dev.veracity.camel.kafka;

import dev.veracity.camel.trail.RouteWatch;
import dev.veracity.camel.trail.TrailWatch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.camel.CamelContext;
import org.apache.camel.Channel;
import org.apache.camel.Endpoint;
import org.apache.camel.EndpointAware;
import org.apache.camel.Exchange;
import org.apache.camel.Ordered;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.processor.errorhandler.RedeliveryErrorHandler;
import org.apache.camel.support.service.ServiceHelper;

/**
 * Finds the routes that read from Kafka and keep bad data, and gives each a {@link KafkaSource}. It
 * names no class of Kafka's, because every application loads it.
 */
public final class KafkaWatch extends RouteWatch {
  /** The number of clients that each endpoint had been asked for, before it was taken over. */
  private final Map<Endpoint, Integer> takenOver = new WeakHashMap<>();

  private KafkaWatch() {}

  public static void install(CamelContext context) {
    new KafkaWatch().addTo(context);
  }

  /** Does the same for the routes that read from this endpoint, whatever their steps are. */
  public static void takeOver(Endpoint source) {
    TrailWatch.install(source.getCamelContext());
    source.getCamelContext().getLifecycleStrategies().stream()
        .filter(KafkaWatch.class::isInstance)
        .forEach(watch -> ((KafkaWatch) watch).silence(source));
  }

  /** A route that was added earlier may call one of these, so all are looked at again. */
  @Override
  public synchronized void onRoutesAdd(Collection<Route> added) {
    Set<Route> routes = new LinkedHashSet<>(added);
    added.stream().findAny().ifPresent(any -> routes.addAll(any.getCamelContext().getRoutes()));
    List<Route> readers = new ArrayList<>();
    Set<Endpoint> guarded = new HashSet<>(takenOver.keySet());
    for (Route route : routes) {
      if (isKafka(route.getEndpoint().getClass())
          && !ServiceHelper.isStarted(route.getConsumer())) {
        readers.add(route);
        if (keepsBadData(route, routes)) {
          guarded.add(route.getEndpoint());
        }
      }
    }
    // Routes with one address share its endpoint, and so its fate.
    readers.removeIf(route -> !guarded.contains(route.getEndpoint()));
    super.onRoutesAdd(readers);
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

  private static boolean isKafka(Class<?> type) {
    return type.getName().equals("org.apache.camel.component.kafka.KafkaEndpoint")
        || (type.getSuperclass() != null && isKafka(type.getSuperclass()));
  }

  /** Whether the route, or one that it calls, has Veracity's error handler or endpoints. */
  private static boolean keepsBadData(Route start, Set<Route> routes) {
    Set<Route> seen = new HashSet<>(Set.of(start));
    Deque<Route> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      for (String address : addresses(waiting.poll())) {
        if (address.startsWith("veracity")) {
          return true;
        }
        routes.stream()
            .filter(route -> plain(route.getEndpoint().getEndpointUri()).equals(plain(address)))
            .filter(route -> !isKafka(route.getEndpoint().getClass()) && seen.add(route))
            .forEach(waiting::add);
      }
    }
    return false;
  }

  /** Where its steps send to, and its error handlers. */
  private static List<String> addresses(Route route) {
    List<String> addresses = new ArrayList<>();
    for (Channel step : steps(route)) {
      Processor next = step.getNextProcessor();
      if (next instanceof EndpointAware && ((EndpointAware) next).getEndpoint() != null) {
        addresses.add(((EndpointAware) next).getEndpoint().getEndpointUri());
      }
      Processor handler = step.getErrorHandler();
      if (handler instanceof RedeliveryErrorHandler
          && ((RedeliveryErrorHandler) handler).getDeadLetterUri() != null) {
        addresses.add(((RedeliveryErrorHandler) handler).getDeadLetterUri());
      }
    }
    return addresses;
  }

  private static String plain(String address) {
    return address.replaceFirst("\\?.*", "").replace("://", ":");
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
