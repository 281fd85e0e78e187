package dev.veracity.routes;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.model.RouteDefinition;

/** A search for each message. Its results go to an output, or else back to the caller. */
final class SearchTemplate extends Template {
  private static final List<String> PASSED =
      List.of("where", "filter", "id", "type", "batches", "fields", "sort", "limit");

  SearchTemplate() {
    super(
        VeracityTemplates.SEARCH,
        List.of("from"),
        PASSED,
        Outputs.PARAMETERS,
        List.of("spreadsheet", REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route = from(given.endpoint("from"));
    given.refuse("in a search", List.of("allOrNothing"));
    if (given.has("out") || given.has("target")) {
      route.to(given.operation("search", Map.of("sink", Outputs.forResults(given)), PASSED));
      report(route, given, "Searched");
      return route;
    }
    given.refuse("without out or target", List.of("zip", "batchSize", "spreadsheet", REPORT));
    return route.to(given.operation("search", Map.of(), PASSED)).process(SearchTemplate::reply);
  }

  /** The iterator closes with the exchange, before a caller could read it. */
  private static void reply(Exchange exchange) {
    List<Object> results = new ArrayList<>();
    ((Iterator<?>) exchange.getMessage().getBody()).forEachRemaining(results::add);
    exchange.getMessage().setBody(results);
  }
}
