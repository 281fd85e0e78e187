package dev.veracity.camel.handler;

import dev.veracity.camel.delivery.Failures;
import java.util.concurrent.ScheduledExecutorService;
import javax.annotation.Nullable;
import org.apache.camel.AsyncCallback;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;
import org.apache.camel.processor.errorhandler.DeadLetterChannel;
import org.apache.camel.processor.errorhandler.RedeliveryPolicy;
import org.apache.camel.spi.CamelLogger;
import org.apache.camel.spi.ErrorHandler;
import org.apache.camel.support.processor.DelegateAsyncProcessor;

/**
 * Camel's redeliveries and onException clauses around one step. What is still wrong after them goes
 * to the guard, so a clause or a called route's own error handler can't lead a failure past it.
 */
final class StepHandler extends DeadLetterChannel {
  private static final Processor STILL_FAILED =
      exchange -> exchange.setException(Failures.caught(exchange));

  private final Guard guard;
  @Nullable private Fetch fetch;

  StepHandler(
      CamelContext context,
      @Nullable Processor step,
      Guard guard,
      @Nullable CamelLogger logger,
      @Nullable Processor onRedelivery,
      RedeliveryPolicy policy,
      @Nullable Predicate retryWhile,
      @Nullable ScheduledExecutorService executor,
      @Nullable Processor onPrepare,
      @Nullable Processor onException) {
    super(
        context,
        step == null ? null : new Watched(step),
        logger,
        onRedelivery,
        policy,
        STILL_FAILED,
        "veracity",
        false,
        false,
        false,
        retryWhile,
        executor,
        onPrepare,
        onException);
    this.guard = guard;
  }

  @Override
  public ErrorHandler clone(Processor step) {
    StepHandler clone =
        new StepHandler(
            camelContext,
            step,
            guard,
            logger,
            redeliveryProcessor,
            redeliveryPolicy,
            retryWhilePolicy,
            executorService,
            onPrepareProcessor,
            onExceptionProcessor);
    clone.exceptionPolicies = exceptionPolicies;
    return clone;
  }

  /** For a {@code pollEnrich}, before its route starts. */
  void repeatWith(Fetch step) {
    fetch = step;
  }

  @Override
  public boolean process(Exchange exchange, AsyncCallback callback) {
    if (!guard.admit(exchange)) {
      callback.done(true);
      return true;
    }
    if (fetch != null && fetch.repeat(exchange)) {
      guard.rescue(exchange);
      callback.done(true);
      return true;
    }
    return super.process(
        exchange,
        sync -> {
          guard.rescue(exchange);
          callback.done(sync);
        });
  }

  /** Sees each failure before Camel decides whether to try again. */
  private static final class Watched extends DelegateAsyncProcessor {
    private final Step step;

    Watched(Processor processor) {
      super(processor);
      this.step = new Step(processor);
    }

    @Override
    public boolean process(Exchange exchange, AsyncCallback callback) {
      return processor.process(
          exchange,
          sync -> {
            step.ended(exchange);
            if (exchange.getException() != null && !step.mayTryAgain(exchange.getException())) {
              exchange.adapt(ExtendedExchange.class).setRedeliveryExhausted(true);
            }
            callback.done(sync);
          });
    }
  }
}
