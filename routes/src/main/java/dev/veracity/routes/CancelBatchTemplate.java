package dev.veracity.routes;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.handler.VeracityErrorHandlerBuilder;
import dev.veracity.camel.ops.EndpointSink;
import java.util.List;
import org.apache.camel.model.RouteDefinition;

/** Cancel-batch capture around any file route. */
final class CancelBatchTemplate extends Template {
  CancelBatchTemplate() {
    super(VeracityTemplates.CANCEL_BATCH, Inbox.PARAMETERS, List.of("fileRoute", "stopAfter"));
  }

  @Override
  RouteDefinition route(Parameters given) {
    return guard(from(Inbox.of(given)), given);
  }

  /** Hands each file to the user's route, under the error handler that cancels and stores. */
  static RouteDefinition guard(RouteDefinition route, Parameters given) {
    VeracityErrorHandlerBuilder handler =
        Veracity.errorHandler(given.required(Parameters.PROFILE))
            .stopAfter(given.number("stopAfter", 0));
    if (given.has(Parameters.PROFILE_FILE)) {
      handler.profile(given.required(Parameters.PROFILE_FILE));
    }
    return route
        .errorHandler(handler)
        .process(EndpointSink::waitForQueues)
        .to(given.endpoint("fileRoute"));
  }
}
