package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.model.RouteDefinition;

/** Reprocessing of batches: by a validated ingest, or by the route that cancelled them. */
final class ReprocessBatchesTemplate extends Template {
  ReprocessBatchesTemplate() {
    super(
        VeracityTemplates.REPROCESS_BATCHES,
        List.of("where", "filter", "type", "period", "fileRoute"),
        Outputs.PARAMETERS,
        List.of(REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route = from(Agents.of(given, "batch"));
    if (given.oneOf("out", "target", "fileRoute").equals("fileRoute")) {
      given.refuse("with fileRoute", List.of("zip", "batchSize", "allOrNothing", REPORT));
      return CancelBatchTemplate.guard(route, given);
    }
    route.to(given.operation("ingest", Map.of("sink", Outputs.forFile(given)), List.of("type")));
    report(route, given, "Read the batch ${header.CamelFileName}");
    return route;
  }
}
