package dev.veracity.camel.file;

import dev.veracity.core.error.UsageException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.CamelContext;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.ShutdownRunningTask;
import org.apache.camel.spi.ShutdownAware;
import org.apache.camel.support.ScheduledBatchPollingConsumer;
import org.apache.camel.support.service.ServiceHelper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts the files in a row that were cancelled, and stops their route when there are too many. */
public final class CancelledFiles {
  private static final Logger LOG = LoggerFactory.getLogger(CancelledFiles.class);

  private final int stopAfter;
  private final AtomicInteger inARow = new AtomicInteger();

  /** With 0 it never stops a route. */
  public CancelledFiles(int stopAfter) {
    if (stopAfter < 0) {
      throw new UsageException("stopAfter is a number of files, or 0 to never stop.");
    }
    this.stopAfter = stopAfter;
  }

  /** A file was read to its end. */
  public void passed() {
    inARow.set(0);
  }

  /**
   * The exchange's file has been stored as a batch. If that is one too many, the route that it came
   * from takes no further file, and stops once this one is acknowledged.
   */
  public void cancelled(Exchange exchange) {
    if (stopAfter == 0 || inARow.incrementAndGet() < stopAfter) {
      return;
    }
    inARow.set(0);
    CamelContext context = exchange.getContext();
    Route route =
        exchange.getFromRouteId() == null ? null : context.getRoute(exchange.getFromRouteId());
    if (route == null) {
      return;
    }
    LOG.error("Stopping the route {}: {} files in a row were cancelled.", route.getId(), stopAfter);
    // Stopping waits for this exchange, so another thread does it. Until then, no next file starts.
    Consumer consumer = route.getConsumer();
    if (consumer instanceof ScheduledBatchPollingConsumer) {
      ((ShutdownAware) consumer).deferShutdown(ShutdownRunningTask.CompleteCurrentTaskOnly);
      ServiceHelper.suspendService(consumer);
    }
    context
        .getExecutorServiceManager()
        .newThread("VeracityStop", () -> stop(context, route.getId()))
        .start();
  }

  private static void stop(CamelContext context, String routeId) {
    try {
      context.getRouteController().stopRoute(routeId);
    } catch (Exception e) {
      LOG.error("Could not stop the route {}", routeId, e);
    }
  }
}
