package dev.veracity.routes;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.RoutesBuilder;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.junit.jupiter.api.io.TempDir;

/** A context with the templates, and the profile {@code parts} on an H2 store of its own. */
abstract class TemplateSupport extends CamelTestSupport {
  static final String HEADER = "sku,price\n";

  @TempDir Path folder;

  @Override
  protected CamelContext createCamelContext() throws Exception {
    CamelContext created = super.createCamelContext();
    VeracityComponent veracity = VeracityComponent.of(created);
    veracity.setHome(path("home").toString());
    veracity.setProfiles("classpath:parts.yaml");
    return created;
  }

  @Override
  protected RoutesBuilder createRouteBuilder() {
    return new VeracityTemplates();
  }

  /** The parameters are names and values in turn. */
  void start(String template, String routeId, Object... parameters) {
    TemplatedRouteBuilder route =
        TemplatedRouteBuilder.builder(context, template)
            .routeId(routeId)
            .parameter("profile", "parts");
    for (int i = 0; i < parameters.length; i += 2) {
      route.parameter((String) parameters[i], parameters[i + 1]);
    }
    route.add();
  }

  /** Reads the folder {@code in} with no wait. */
  void startInbox(String template, Object... parameters) {
    start(
        template,
        "in",
        Stream.concat(Stream.of("inbox", path("in"), "settle", "0"), Stream.of(parameters))
            .toArray());
  }

  void drop(String name, String content) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.move(Files.writeString(path("incoming"), content), path(name));
  }

  Object operation(String options) {
    return template.requestBody("veracity-ops:parts?operation=" + options, "");
  }

  long count(String options) {
    return (Long) ((Map<?, ?>) operation("count&" + options)).get("count");
  }

  void quarantine(String csv) {
    template.requestBodyAndHeader(
        "veracity-ops:parts?operation=ingest&target=mock:good", csv, Exchange.FILE_NAME, "old.csv");
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  List<Path> files(String name) throws IOException {
    try (Stream<Path> files = Files.list(path(name))) {
      return files.sorted().collect(Collectors.toList());
    }
  }

  void awaitFile(String name) {
    until(() -> Files.exists(path(name)));
  }

  static void until(Callable<Boolean> condition) {
    await().atMost(30, SECONDS).until(condition);
  }
}
