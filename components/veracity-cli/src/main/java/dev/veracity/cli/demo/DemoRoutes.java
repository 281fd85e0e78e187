package dev.veracity.cli.demo;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.Operations;
import dev.veracity.routes.VeracityTemplates;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.Route;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.RoutePolicySupport;

/** The demo's Camel application, which is made of templates alone. */
final class DemoRoutes implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;

  private final CamelContext context = new DefaultCamelContext();
  private final BlockingQueue<Exchange> finished = new LinkedBlockingQueue<>();
  private final ProducerTemplate sender;
  private final String profile;
  private volatile boolean watching = true;

  DemoRoutes(Path home) {
    VeracityComponent veracity = VeracityComponent.of(context);
    veracity.setHome(home.toString());
    try {
      context.addRoutes(new VeracityTemplates());
    } catch (Exception e) {
      throw RuntimeCamelException.wrapRuntimeException(e);
    }
    context.addRoutePolicyFactory((camel, routeId, definition) -> new Watcher());
    context.start();
    this.profile = unusedName(veracity.operations().profiles().names());
    this.sender = context.createProducerTemplate();
  }

  /** The demo repairs every record of its profile, so that must be a new one. */
  private static String unusedName(List<String> profiles) {
    String name = profiles.isEmpty() ? "calls" : "demo";
    for (int run = 2; profiles.contains(name); run++) {
      name = "demo" + run;
    }
    return name;
  }

  String profile() {
    return profile;
  }

  Operations operations() {
    return VeracityComponent.of(context).operations();
  }

  void load(Path profileFile) {
    VeracityComponent.of(context).addProfile(profileFile.toAbsolutePath().toString());
  }

  void start(String template, String routeId, Map<String, Object> parameters) {
    TemplatedRouteBuilder.builder(context, template)
        .routeId(routeId)
        .parameter("profile", profile)
        .parameters(parameters)
        .add();
  }

  /** Makes a route of a template, and gives its reply to one message. */
  <T> T ask(String template, String routeId, Map<String, Object> parameters, Class<T> reply) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("from", "direct:" + routeId);
    start(template, routeId, all);
    return request("direct:" + routeId, reply);
  }

  Map<?, ?> operation(String options) {
    return request("veracity-ops:" + profile + "?operation=" + options, Map.class);
  }

  private <T> T request(String uri, Class<T> reply) {
    Exchange exchange = sender.request(uri, any -> {});
    requireSuccess(exchange);
    return exchange.getMessage().getBody(reply);
  }

  /** Waits for a route to finish its next exchange, and gives the result with the file's name. */
  Map<?, ?> next(String routeId) throws IOException {
    try {
      while (true) {
        Exchange exchange = finished.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (exchange == null) {
          throw new IOException(
              "The route " + routeId + " did nothing for " + PATIENCE_SECONDS + " seconds.");
        }
        requireSuccess(exchange);
        if (routeId.equals(exchange.getFromRouteId())) {
          Map<Object, Object> result = new LinkedHashMap<>();
          Object file = exchange.getMessage().getHeader(Exchange.FILE_NAME);
          if (file != null) {
            result.put("file", file);
          }
          result.putAll((Map<?, ?>) exchange.getMessage().getBody());
          return result;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The demo was interrupted.");
    }
  }

  /** Nobody will ask for the {@link #next} exchange, so none is kept. */
  void stopWatching() {
    watching = false;
    finished.clear();
  }

  /** Returns once the route has recorded what it did. */
  void stop(String routeId) {
    try {
      context.getRouteController().stopRoute(routeId);
    } catch (Exception e) {
      throw RuntimeCamelException.wrapRuntimeException(e);
    }
  }

  private static void requireSuccess(Exchange exchange) {
    if (exchange.getException() != null) {
      throw RuntimeCamelException.wrapRuntimeException(exchange.getException());
    }
  }

  @Override
  public void close() {
    context.stop();
  }

  private final class Watcher extends RoutePolicySupport {
    @Override
    public void onExchangeDone(Route route, Exchange exchange) {
      if (watching) {
        finished.add(exchange.copy());
      }
    }
  }
}
