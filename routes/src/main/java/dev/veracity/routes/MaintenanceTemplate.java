package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.model.RouteDefinition;

/** A purge by the profile's retention, at the start and then every period. */
final class MaintenanceTemplate extends Template {
  MaintenanceTemplate() {
    super(VeracityTemplates.MAINTENANCE, List.of("period", "preview", REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route =
        from(given.timer("1h")).to(given.operation("purge", Map.of(), List.of("preview")));
    report(
        route.filter(MaintenanceTemplate::foundAny),
        given,
        given.flag("preview", false) ? "Would purge" : "Purged");
    return route;
  }

  private static boolean foundAny(Exchange exchange) {
    Map<?, ?> counts = (Map<?, ?>) exchange.getMessage().getBody();
    return !counts.values().stream().allMatch(Long.valueOf(0)::equals);
  }
}
