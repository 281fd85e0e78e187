package dev.veracity.benchmarks.baseline;

import java.util.concurrent.CompletableFuture;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.support.RoutePolicySupport;

/**
 * Runs a Camel context until it has taken one file, with none of camel-main's start-up or waits.
 */
public final class OneFile extends RoutePolicySupport {
  private final CompletableFuture<Exchange> done = new CompletableFuture<>();

  private OneFile() {}

  /** Starts and stops the context, and throws what the file's exchange failed with. */
  public static void run(CamelContext camel) throws Exception {
    OneFile policy = new OneFile();
    camel.addRoutePolicyFactory((context, id, route) -> policy);
    try (camel) {
      camel.start();
      Exception failure = policy.done.get().getException();
      // A stop that finds an exchange in flight sleeps for a second.
      while (camel.getInflightRepository().size() > 0) {
        Thread.sleep(1);
      }
      if (failure != null) {
        throw failure;
      }
    }
  }

  @Override
  public void onExchangeDone(Route route, Exchange exchange) {
    if (route.getEndpoint().getEndpointUri().startsWith("file:")) {
      done.complete(exchange);
    }
  }
}
