package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.junit.jupiter.api.io.TempDir;

/** A context with the profile {@code parts} on an H2 store of its own. */
abstract class OperationsSupport extends CamelTestSupport {
  @TempDir Path folder;

  @Override
  protected CamelContext createCamelContext() throws Exception {
    CamelContext created = super.createCamelContext();
    VeracityComponent veracity = VeracityComponent.of(created);
    veracity.setHome(folder.resolve("home").toString());
    veracity.setProfiles("classpath:dev/veracity/camel/ops/parts.yaml");
    return created;
  }

  Exchange send(String options, Object body, Map<String, Object> headers) {
    return template.send(
        "veracity-ops:parts?operation=" + options,
        exchange -> {
          exchange.getMessage().setBody(body);
          exchange.getMessage().getHeaders().putAll(headers);
        });
  }

  Map<String, Object> run(String options) {
    return run(options, Map.of());
  }

  Map<String, Object> run(String options, Map<String, Object> headers) {
    return result(send(options, null, headers));
  }

  Map<String, Object> ingest(String options, String rows) {
    return result(
        send("ingest&" + options, "sku,price\n" + rows, Map.of(Exchange.FILE_NAME, "parts.csv")));
  }

  long count(String options) {
    return (Long) run("count&" + options).get("count");
  }

  @SuppressWarnings("unchecked")
  List<Map<String, Object>> search(String options) throws Exception {
    String uri = "direct:search" + context.getRoutes().size();
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from(uri)
                .to("veracity-ops:parts?operation=search&" + options)
                .convertBodyTo(List.class));
    return template.requestBody(uri, null, List.class);
  }

  /** Starts {@code direct:target}. */
  void target(Processor processor) throws Exception {
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("direct:target")
                .errorHandler(routes.noErrorHandler())
                .process(processor)
                .id("rating"));
  }

  @SuppressWarnings("unchecked")
  static Map<String, Object> result(Exchange exchange) {
    if (exchange.isFailed()) {
      throw new AssertionError(exchange.getException());
    }
    return exchange.getMessage().getBody(Map.class);
  }
}
