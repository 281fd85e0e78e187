package dev.veracity.routes;

import dev.veracity.camel.trail.HandOff;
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
    return route
        .errorHandler(errorHandler(given).stopAfter(given.number("stopAfter", 0)))
        .process(HandOff::waitForQueues)
        .to(given.endpoint("fileRoute"));
  }
}
