package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.model.RouteDefinition;

/** A repair for each message. */
final class RepairTemplate extends Template {
  private static final List<String> PASSED =
      List.of("where", "filter", "id", "all", "type", "set", "rule", "preview", "reprocess");

  RepairTemplate() {
    super(VeracityTemplates.REPAIR, List.of("from"), PASSED, List.of(REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route =
        from(given.endpoint("from")).to(given.operation("repair", Map.of(), PASSED));
    report(route, given, "Repair");
    return route;
  }
}
