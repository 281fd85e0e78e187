package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.model.RouteDefinition;

/** Validated ingest of CSV, zip and JSON files. */
final class IngestTemplate extends Template {
  private static final List<String> PASSED = List.of("type", "stopAfter", "reports");

  IngestTemplate() {
    super(VeracityTemplates.INGEST, Inbox.PARAMETERS, Outputs.PARAMETERS, PASSED, List.of(REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route =
        from(Inbox.of(given))
            .to(given.operation("ingest", Map.of("sink", Outputs.forFile(given)), PASSED));
    report(route, given, "Read ${header.CamelFileName}");
    return route;
  }
}
