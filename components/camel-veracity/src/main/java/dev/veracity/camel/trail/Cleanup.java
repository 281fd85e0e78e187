package dev.veracity.camel.trail;

import java.util.List;
import java.util.UUID;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Processor;
import org.apache.camel.processor.FinallyProcessor;
import org.apache.camel.processor.TryProcessor;

/** Runs a {@code doFinally} that Camel has skipped because its message was stored and stopped. */
public final class Cleanup extends RouteWatch.Hook {
  private static final String RUNNING = "CamelVeracityCleanup";

  private final String begun = RUNNING + UUID.randomUUID();
  private final Processor block;

  private Cleanup(Processor block) {
    this.block = block;
  }

  static void watch(Channel doTry) {
    List<Processor> blocks = ((TryProcessor) doTry.getNextProcessor()).next();
    Processor last = blocks.get(blocks.size() - 1);
    Channel firstStep = last instanceof FinallyProcessor ? RouteWatch.firstStepOf(last) : null;
    if (firstStep != null) {
      Cleanup cleanup = new Cleanup(last);
      RouteWatch.around(doTry, cleanup);
      RouteWatch.around(
          firstStep,
          new RouteWatch.Hook() {
            @Override
            protected void enter(Exchange exchange) {
              exchange.setProperty(cleanup.begun, true);
            }
          });
    }
  }

  /** Whether the exchange is in such a block, whose steps run although it is stored. */
  public static boolean isRunning(Exchange exchange) {
    return exchange.getProperty(RUNNING) != null;
  }

  @Override
  protected void leave(Exchange exchange) {
    if (exchange.getProperty(begun) == null
        && exchange.isRouteStop()
        && Place.of(exchange).isStopped()) {
      run(exchange.adapt(ExtendedExchange.class));
    }
    exchange.removeProperty(begun);
  }

  private void run(ExtendedExchange exchange) {
    Boolean handled = exchange.getErrorHandlerHandled();
    Object failureHandled = exchange.removeProperty(ExchangePropertyKey.FAILURE_HANDLED);
    Object outer = exchange.getProperty(RUNNING);
    exchange.setErrorHandlerHandled(null);
    exchange.setRouteStop(false);
    exchange.setProperty(RUNNING, true);
    try {
      block.process(exchange);
    } catch (Exception e) {
      exchange.setException(e);
    }
    exchange.setProperty(RUNNING, outer);
    exchange.setRouteStop(true);
    if (!exchange.isFailed()) {
      exchange.setErrorHandlerHandled(handled);
      exchange.setProperty(ExchangePropertyKey.FAILURE_HANDLED, failureHandled);
    }
  }
}
