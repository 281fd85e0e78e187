package dev.veracity.camel.kafka;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.capture.Capture;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.camel.support.RoutePolicySupport;

/**
 * Feeds a route from its {@code kafka:} endpoint, in place of camel-kafka's own poll loop. Whatever
 * its options, that loop commits without asking the route, and abandons a client after a failure.
 */
final class KafkaSource extends RoutePolicySupport {
  private final Route route;
  private final KafkaEndpoint endpoint;
  private final int clients;
  private final Clients settings;
  private final String group;
  private final List<Reader> readers = new ArrayList<>();
  @Nullable private volatile Decoder decoder;

  KafkaSource(Route route, int clients) {
    this.route = route;
    this.endpoint = (KafkaEndpoint) route.getEndpoint();
    this.clients = clients;
    this.settings = new Clients(endpoint);
    this.group = settings.group("veracity-" + TrailWatch.workflowOf(route));
  }

  /** Leaves camel-kafka's consumer with no clients, and tells how many it had. */
  static int silence(Endpoint endpoint) {
    new Clients((KafkaEndpoint) endpoint).refuseOwnCommits();
    KafkaConfiguration configuration = ((KafkaEndpoint) endpoint).getConfiguration();
    int clients = configuration.getConsumersCount();
    configuration.setConsumersCount(0);
    return clients;
  }

  static boolean isSilenced(Endpoint endpoint) {
    return ((KafkaEndpoint) endpoint).getConfiguration().getConsumersCount() == 0;
  }

  void attach() {
    route.getRoutePolicyList().add(this);
  }

  void decode(Exchange exchange) {
    requireNonNull(decoder).decode(exchange);
  }

  @Override
  public synchronized void onStart(Route started) {
    onStop(started);
    Decoder opened = new Decoder(endpoint, settings.deserializerSettings());
    decoder = opened;
    Capture capture = VeracityComponent.of(route.getCamelContext()).operations().capture();
    for (int i = 0; i < clients; i++) {
      int number = i;
      Reader reader =
          new Reader(route, () -> settings.consumer(group, number), opened, capture.batch());
      readers.add(reader);
      reader.start();
    }
  }

  @Override
  public synchronized void onStop(Route stopped) {
    readers.forEach(Reader::askToStop);
    readers.forEach(Reader::awaitEnd);
    if (!readers.isEmpty()) {
      requireNonNull(decoder).close();
    }
    readers.clear();
  }
}
