package dev.veracity.camel.handler;

import dev.veracity.camel.trail.TrailWatch;
import javax.annotation.Nullable;
import org.apache.camel.ErrorHandlerFactory;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.processor.errorhandler.RedeliveryPolicy;
import org.apache.camel.reifier.errorhandler.DefaultErrorHandlerReifier;

/** Builds the error handler of each step. Those of one route share its guard. */
final class HandlerReifier extends DefaultErrorHandlerReifier<VeracityErrorHandlerBuilder> {
  HandlerReifier(Route route, ErrorHandlerFactory definition) {
    super(route, definition);
  }

  @Override
  public Processor createErrorHandler(@Nullable Processor step) {
    Guard guard = Guard.of(route);
    if (guard == null) {
      guard = definition.guard(route);
      route.getRoutePolicyList().add(guard);
      TrailWatch.install(camelContext);
      HandlerWatch.install(camelContext);
    }
    RedeliveryPolicy policy = definition.getRedeliveryPolicy().copy();
    policy.setLogNewException(false);
    StepHandler handler =
        new StepHandler(
            camelContext,
            step,
            guard,
            definition.hasLogger() ? definition.getLogger() : null,
            getBean(Processor.class, definition.getOnRedelivery(), definition.getOnRedeliveryRef()),
            policy,
            getPredicate(definition.getRetryWhile(), definition.getRetryWhileRef()),
            getExecutorService(definition.getExecutorService(), definition.getExecutorServiceRef()),
            getBean(
                Processor.class,
                definition.getOnPrepareFailure(),
                definition.getOnPrepareFailureRef()),
            getBean(
                Processor.class,
                definition.getOnExceptionOccurred(),
                definition.getOnExceptionOccurredRef()));
    configure(handler);
    return handler;
  }
}
