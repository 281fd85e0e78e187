package dev.veracity.camel.trail;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.camel.Channel;
import org.apache.camel.Endpoint;
import org.apache.camel.EndpointAware;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.processor.errorhandler.RedeliveryErrorHandler;
import org.apache.camel.support.service.ServiceHelper;

/** Watches the routes that read from one kind of source and keep bad data, before they start. */
public abstract class SourceWatch extends RouteWatch {
  protected abstract boolean reads(Endpoint source);

  /** Whether its routes are watched whatever their steps are. */
  protected boolean isTakenOver(Endpoint source) {
    return false;
  }

  /** A route that was added earlier may call one of these, so all are looked at again. */
  @Override
  public synchronized void onRoutesAdd(Collection<Route> added) {
    Set<Route> routes = new LinkedHashSet<>(added);
    added.stream().findAny().ifPresent(any -> routes.addAll(any.getCamelContext().getRoutes()));
    List<Route> readers = new ArrayList<>();
    Set<Endpoint> guarded = new HashSet<>();
    for (Route route : routes) {
      if (reads(route.getEndpoint()) && !ServiceHelper.isStarted(route.getConsumer())) {
        readers.add(route);
        if (isTakenOver(route.getEndpoint()) || keepsBadData(route, routes)) {
          guarded.add(route.getEndpoint());
        }
      }
    }
    // Routes with one address share its endpoint, and so its fate.
    readers.removeIf(route -> !guarded.contains(route.getEndpoint()));
    super.onRoutesAdd(readers);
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
            .filter(route -> !Endpoints.isBroker(route.getEndpoint()) && seen.add(route))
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
}
