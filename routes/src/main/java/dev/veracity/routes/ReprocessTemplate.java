package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.model.RouteDefinition;

/** Reprocessing of records: one by one with their own headers, or in lists. */
final class ReprocessTemplate extends Template {
  ReprocessTemplate() {
    super(
        VeracityTemplates.REPROCESS,
        List.of("where", "filter", "type", "period"),
        Outputs.PARAMETERS,
        List.of(REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    return Outputs.takesLists(given) ? inLists(given) : oneByOne(given);
  }

  private static RouteDefinition oneByOne(Parameters given) {
    given.refuse("without out, a table or batchSize", List.of(REPORT, "allOrNothing"));
    given.refuse("with target", List.of("zip"));
    RouteDefinition route = from(Agents.of(given, "udr"));
    return Topics.isTarget(given)
        ? route.process(Topics.target(given))
        : route.to(Outputs.plainTarget(given));
  }

  private static RouteDefinition inLists(Parameters given) {
    RouteDefinition route =
        from(given.timer(Agents.PERIOD))
            .process(new RosterEntry(given))
            .to(
                given.operation(
                    "collect",
                    Map.of("sink", Outputs.forRecords(given)),
                    List.of("where", "filter", "type")));
    report(route.filter(ReprocessTemplate::collectedAny), given, "Reprocessed");
    return route;
  }

  private static boolean collectedAny(Exchange exchange) {
    return !Long.valueOf(0).equals(((Map<?, ?>) exchange.getMessage().getBody()).get("collected"));
  }
}
