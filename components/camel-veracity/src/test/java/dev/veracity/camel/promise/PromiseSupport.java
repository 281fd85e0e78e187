package dev.veracity.camel.promise;

import static org.awaitility.Awaitility.await;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.Operations;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.junit.jupiter.api.io.TempDir;

/** A Camel context on a store of its own, with an inbox that routes read files from. */
abstract class PromiseSupport extends CamelTestSupport {
  static final String INGEST = "veracity-ops:parts?operation=ingest&target=direct:good";

  @TempDir Path folder;
  final List<String> delivered = new CopyOnWriteArrayList<>();

  TestDatabase database() {
    return TestDatabase.H2;
  }

  @Override
  protected CamelContext createCamelContext() throws Exception {
    CamelContext created = super.createCamelContext();
    Parts.install(created, database().fresh(folder)).profile("parts", null);
    return created;
  }

  Operations operations() {
    return VeracityComponent.of(context).operations();
  }

  Parts parts() {
    return new Parts(operations());
  }

  void routes(LambdaRouteBuilder routes) throws Exception {
    RouteBuilder.addRoutes(context, routes);
  }

  String inbox() {
    return "file:" + folder.resolve("in") + "?initialDelay=0&delay=20&delete=true";
  }

  /** Puts a file in the inbox, whole. */
  Path drop(String name, String text) throws IOException {
    Path inbox = Files.createDirectories(folder.resolve("in"));
    return Files.move(Files.writeString(folder.resolve(name), text), inbox.resolve(name));
  }

  /** Returns once a route has acknowledged the file. */
  void read(String name, String text) throws IOException {
    Path file = drop(name, text);
    await().atMost(Duration.ofSeconds(30)).until(() -> !Files.exists(file));
  }

  /** Notes the sku of a good row. */
  void accept(Exchange row) {
    delivered.add((String) row.getMessage().getBody(Map.class).get("sku"));
  }

  /** Reads the inbox with our reader, or with camel-csv and the user's own split. */
  void readInbox(boolean ownSplit) throws Exception {
    routes(
        builder -> {
          if (ownSplit) {
            builder
                .from(inbox())
                .routeId("files")
                .errorHandler(Veracity.errorHandler("parts"))
                .unmarshal(new CsvDataFormat().setUseOrderedMaps(true).setLazyLoad(true))
                .split(builder.body())
                .streaming()
                .to("veracity-validate:parts/part")
                .to("direct:good");
          } else {
            builder.from(inbox()).routeId("files").to(INGEST);
          }
        });
  }

  void goodRowsGoTo(Processor target) throws Exception {
    routes(
        builder ->
            builder.from("direct:good").errorHandler(builder.noErrorHandler()).process(target));
  }
}
