package dev.veracity.camel.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.TargetUnavailableException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;

class IngestOperationTest extends OperationsSupport {
  private static final String FIVE_GOOD = "a,1\nb,2\nc,3\nd,4\ne,5\n";

  private final List<Object> taken = new ArrayList<>();

  @Test
  void eachGoodRowIsAMapWithTheFilesHeaders() {
    assertThat(ingest("target=mock:rows", "a,1.50\nb,free\nc,3\n"))
        .containsExactly(
            entry("read", 3L),
            entry("delivered", 2L),
            entry("quarantined", 1L),
            entry("removed", 0L),
            entry("cancelled", 0));

    List<Exchange> rows = getMockEndpoint("mock:rows").getExchanges();
    assertThat(rows)
        .extracting(row -> row.getMessage().getBody())
        .containsExactly(Map.of("sku", "a", "price", "1.50"), Map.of("sku", "c", "price", "3"));
    assertThat(rows.get(1).getMessage().getHeader(Exchange.FILE_NAME)).isEqualTo("parts.csv");
  }

  @Test
  void batchSizeMakesLists() {
    ingest("target=mock:rows&batchSize=2", FIVE_GOOD);

    assertThat(getMockEndpoint("mock:rows").getExchanges())
        .extracting(list -> list.getMessage().getBody(List.class).size())
        .containsExactly(2, 2, 1);
  }

  @Test
  void rowThatTheTargetFailsOnIsQuarantinedWithThatError() throws Exception {
    refuse("c", new IllegalStateException("no tariff"));

    assertThat(ingest("target=direct:target", FIVE_GOOD))
        .contains(entry("delivered", 4L), entry("quarantined", 1L));
    assertThat(search("fields=payload.sku,error_code"))
        .containsExactly(Map.of("payload.sku", "c", "error_code", "IllegalStateException"));
  }

  @Test
  void queueInMemoryDoesNotCountAsDelivery() throws Exception {
    refuse("c", new IllegalStateException("no tariff"));
    RouteBuilder.addRoutes(context, routes -> routes.from("seda:rows").to("direct:target"));

    assertThat(ingest("target=seda:rows", FIVE_GOOD))
        .contains(entry("delivered", 4L), entry("quarantined", 1L));
  }

  @Test
  void listThatIsAllOrNothingLosesOnlyTheRowAtFault() throws Exception {
    target(
        exchange -> {
          List<?> rows = exchange.getMessage().getBody(List.class);
          if (rows.contains(Map.of("sku", "d", "price", "4"))) {
            throw new IllegalStateException("no tariff");
          }
          rows.forEach(row -> taken.add(((Map<?, ?>) row).get("sku")));
        });

    ingest("target=direct:target&batchSize=5&allOrNothing=true", FIVE_GOOD);

    assertThat(taken).containsExactly("a", "b", "c", "e");
    assertThat(search("fields=payload.sku")).containsExactly(Map.of("payload.sku", "d"));
  }

  @Test
  void wrappedCancellationKeepsTheFileAndWithdrawsItsRecords() throws Exception {
    refuse("c", new IllegalStateException(new CancelBatchException("CLOSED", "June is closed")));

    assertThat(ingest("target=direct:target", "x,free\n" + FIVE_GOOD))
        .contains(entry("delivered", 2L), entry("cancelled", 1));
    assertThat(count("all=true")).isZero();
    assertThat(search("batches=true").get(0))
        .contains(entry("error_code", "CLOSED"), entry("message", "June is closed"));
  }

  @Test
  void targetWithNoConsumerFailsTheExchangeAndStoresNothing() {
    Exchange failed =
        send("ingest&target=RAW(direct:nobody?block=false)", "sku,price\nx,free\na,1\n", Map.of());

    assertThat(failed.getException()).isInstanceOf(TargetUnavailableException.class);
    assertThat(count("all=true") + count("batches=true")).isZero();
  }

  @Test
  void storeFailureFailsTheExchange() throws Exception {
    target(exchange -> VeracityComponent.of(context).operations().close());

    assertThat(
            send("ingest&target=direct:target", "sku,price\nx,free\na,1\n", Map.of())
                .getException())
        .isInstanceOf(StoreException.class);
  }

  @Test
  void routeStopsAfterTooManyCancelledFilesInARow() throws Exception {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    for (String name : List.of("1", "3", "4", "5")) {
      Files.writeString(inbox.resolve(name + ".csv"), "sku,price\n\"" + name + ",1\n");
    }
    Files.writeString(inbox.resolve("2.csv"), "sku,price\na,1\n");
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("file:" + inbox + "?initialDelay=0&sortBy=file:name")
                .routeId("in")
                .to("veracity-ops:parts?operation=ingest&target=mock:rows&stopAfter=2"));

    await().until(() -> context.getRouteController().getRouteStatus("in").isStopped());
    assertThat(count("batches=true")).isEqualTo(3);
    assertThat(inbox.toFile().list()).containsOnly(".camel", "5.csv");
  }

  @Test
  void outIsNamedByTheMessageButStaysInItsFolder() {
    String out = "out=" + folder + "/${header.CamelFileName}";
    ingest(out, "a,1\nb,free\n");

    assertThat(folder.resolve("parts.csv")).hasContent("sku,price\na,1\n");
    assertThat(
            send(
                    "ingest&" + out.replace("/$", "/home/$"),
                    "sku,price\na,1\n",
                    Map.of(Exchange.FILE_NAME, "../x.csv"))
                .getException())
        .hasMessageContaining("outside");
  }

  private void refuse(String sku, Exception failure) throws Exception {
    target(
        exchange -> {
          if (sku.equals(exchange.getMessage().getBody(Map.class).get("sku"))) {
            throw failure;
          }
        });
  }
}
