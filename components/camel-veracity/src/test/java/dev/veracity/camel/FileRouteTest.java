package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.StoredRecord;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.Exchange;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.dataformat.zipfile.ZipFileDataFormat;
import org.apache.camel.dataformat.zipfile.ZipSplitter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileRouteTest extends ComponentFixture {
  private static final String VALIDATE = "veracity-validate:orders/order";

  private static CsvDataFormat maps() {
    return new CsvDataFormat().setUseOrderedMaps(true).setLazyLoad(true);
  }

  private static void cancelAtNine(Exchange exchange) {
    if (exchange.getMessage().getBody(String.class).equals("9")) {
      throw new CancelBatchException("TOO_LATE", "the period is closed");
    }
  }

  private void failAtBad(Exchange exchange) {
    if (exchange.getMessage().getBody(String.class).startsWith("bad")) {
      flaky(exchange);
    }
  }

  @Test
  void oneRowOfManyIsOneRecordAndIsNeitherStoredNorDeliveredAgain() throws Exception {
    AtomicInteger delivered = new AtomicInteger();
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from(inbox())
              .split()
              .tokenize("\n")
              .streaming()
              .process(this::failAtBad)
              .process(exchange -> delivered.incrementAndGet());
        });
    String text = "good\n".repeat(5000) + "bad\n" + "good\n".repeat(4999);
    assertThat(read("a.txt", text)).isTrue();
    broken = false;
    assertThat(read("again.txt", text)).isTrue();
    assertThat(payloads()).containsExactly("bad");
    assertThat(record().origin().row()).isEqualTo(5001);
    assertThat(record().source().reenters()).isFalse();
    assertThat(delivered).hasValue(2 * 9999);
    assertThat(operations().reconciliation().of(TESTER, "orders", null, 2))
        .extracting(
            file -> List.of(file.get("read"), file.get("delivered"), file.get("difference")))
        .containsExactlyInAnyOrder(List.of(10_000L, 9999L, 0L), List.of(9999L, 9999L, 0L));
  }

  @Test
  void waivedRowPassesTheValidationOfItsCollectorsRoute() throws Exception {
    start(
        routes -> {
          routes.from(inbox()).unmarshal(maps()).split(routes.body()).to(VALIDATE);
          routes.from("veracity:orders?output=original").to(VALIDATE).to("mock:out");
        });
    read("a.csv", "id,price\n1,-1\n");
    getMockEndpoint("mock:out").expectedMessageCount(1);

    run(InputType.UDR, JobRequest.waive(Waiver.of(List.of("RANGE"), "A refund")));

    assertMockEndpointsSatisfied();
  }

  @Test
  void stackTracesCountTowardsTheSizeOfABlock() throws Exception {
    Exception deep = new Exception("cause");
    for (int i = 0; i < 8; i++) {
      deep = new Exception("wrapper " + i, deep);
    }
    Exception thrown = deep;
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).split().tokenize("\n").streaming().throwException(thrown);
        });

    read("a.txt", "row\n".repeat(300));

    // A page is cut by this weight, and would otherwise fill the heap.
    StoredRecord first = records().get(0);
    long trace = first.origin().facts().get("stack_trace").toString().length();
    assertThat(first.block().weight()).isGreaterThan(trace * first.block().size());
  }

  @Test
  void mapsOfCamelCsvAreRowsInTheProfilesSpelling() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .unmarshal(maps())
                .split(routes.body())
                .streaming()
                .stopOnException()
                .to(VALIDATE)
                .to("mock:out")
                .end()
                .to("mock:after"));
    read("a.csv", "\uFEFFID,Price\n1,-2\n2,1.50\n");
    assertThat(received("mock:out")).containsExactly(Map.of("id", "2", "price", "1.50"));
    assertThat(received("mock:after")).hasSize(1);
    assertThat(payloads()).containsExactly(Map.of("id", "1", "price", "-2"));
    assertThat(record().mims()).containsEntry("Source Filename", "a.csv");
  }

  @Test
  void listsAreMatchedToTheFieldsAndAStrategyDoesNotEndTheRoute() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .unmarshal()
                .csv()
                .split(routes.body(), (old, part) -> part)
                .to(VALIDATE)
                .to("mock:out")
                .end()
                .to("mock:after"));
    read("a.csv", "1,2\n2,x\n3,4,5\n");
    assertThat(received("mock:out")).containsExactly(List.of("1", "2"));
    assertThat(received("mock:after")).hasSize(1);
    assertThat(payloads()).containsExactly(Map.of("id", "2", "price", "x"), "3,4,5");
    assertThat(records())
        .extracting(record -> record.status().errorCode())
        .containsExactly("TYPE", "MALFORMED");
  }

  @Test
  void entriesOfAZipDoNotCollide() throws Exception {
    start(
        routes -> {
          routes.from(inbox()).split(new ZipSplitter()).streaming().to("direct:entry");
          routes.from("direct:entry").unmarshal(maps()).split(routes.body()).to(VALIDATE);
        });
    byte[] zip = zip("id,price\n1,x\n", "id,price\n2,x\n");
    assertThat(read("a.zip", zip)).isTrue();
    assertThat(read("b.zip", zip)).isTrue();
    assertThat(records())
        .extracting(record -> record.origin().facts().get("entry"))
        .containsExactly("0.csv", "1.csv");
  }

  @Test
  void twoParallelSplitsOfOneFileShareItsTransactionAndDoNotCollide() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .convertBodyTo(String.class)
                .split()
                .tokenize("\n")
                .parallelProcessing()
                .to("veracity:orders")
                .end()
                .split()
                .tokenize("\n")
                .parallelProcessing()
                .to("veracity:orders")
                .end());
    read("a.txt", "x\n".repeat(200));
    read("b.txt", "x\n".repeat(200));
    assertThat(operations().search().count(TESTER, all(InputType.UDR))).isEqualTo(400);
    assertThat(records().stream().map(record -> record.block().label().txnId()).distinct())
        .hasSize(1);
  }

  @Test
  void failedFileWithdrawsItsRecords() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .split()
                .tokenize("\n")
                .to("veracity:orders")
                .end()
                .process(this::flaky));
    assertThat(read("a.txt", "x\n".repeat(9000))).isFalse();
    assertThat(records()).isEmpty();
  }

  @Test
  void fileIsNotAcknowledgedIfItsRecordsCannotBeCommitted() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .split()
                .tokenize("\n")
                .to("veracity:orders")
                .end()
                .process(exchange -> operations().close()));
    assertThat(read("a.txt", "x\n")).isFalse();
  }

  @Test
  void wholeFileIsStoredOnceAndItsReplayQuarantinesRows() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from(inbox())
              .unmarshal()
              .csv()
              .split(routes.body())
              .to(VALIDATE)
              .end()
              .process(this::flaky);
        });
    read("a.csv", "1,x\n");
    read("a.csv", "1,x\n");
    assertThat(payloads()).containsExactly("1,x\n");
    broken = false;
    replay(InputType.UDR);
    assertThat(records())
        .extracting(record -> record.status().state())
        .containsExactly(State.REPROCESSED, State.NEW);
  }

  @Test
  void rowThatFailsAfterItsChecksKeepsItsTypeAndIsTransformedOnce() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).unmarshal(maps()).split(routes.body()).to("direct:row");
          routes.from("veracity:orders?output=original").to("direct:row");
          routes
              .from("direct:row")
              .to("veracity-validate:orders/cents")
              .process(this::flaky)
              .to("mock:out");
        });
    read("a.csv", "price\n2\n");
    assertThat(payloads()).containsExactly(Map.of("price", "2"));
    broken = false;
    replay(InputType.UDR);
    assertThat(received("mock:out")).containsExactly(Map.of("price", "200"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void cancellationInASplitLeavesOnlyTheBatch(boolean calledRouteHasOurHandler) throws Exception {
    start(
        routes -> {
          routes.from(inbox()).errorHandler(Veracity.errorHandler("orders")).to("direct:user");
          routes
              .from("direct:user")
              .errorHandler(
                  calledRouteHasOurHandler
                      ? Veracity.errorHandler("orders")
                      : routes.defaultErrorHandler())
              .split()
              .tokenize("\n")
              .streaming()
              .process(FileRouteTest::cancelAtNine)
              .id("period")
              .to("veracity:orders")
              .to("mock:out")
              .end()
              .to("mock:after");
        });
    assertThat(read("a.txt", "1\n9\n3\n")).isTrue();
    assertThat(received("mock:out")).containsExactly("1");
    assertThat(received("mock:after")).isEmpty();
    assertThat(records()).isEmpty();
    assertThat(only(InputType.BATCH).toMap())
        .containsAllEntriesOf(
            Map.of(
                "error_code",
                "TOO_LATE",
                "message",
                "the period is closed",
                "source_node",
                "period",
                "attempts",
                0,
                "metaData",
                Map.of("Source Filename", "a.txt")));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void filesThatCannotBeDecodedAreCancelled(boolean calledRouteHasOurHandler) throws Exception {
    start(
        routes -> {
          routes
              .from(inbox())
              .errorHandler(
                  Veracity.errorHandler("orders").maximumRedeliveries(1).redeliveryDelay(0))
              .to("direct:user");
          routes
              .from("direct:user")
              .errorHandler(
                  calledRouteHasOurHandler
                      ? Veracity.errorHandler("orders").maximumRedeliveries(1).redeliveryDelay(0)
                      : routes.defaultErrorHandler())
              .split(new ZipSplitter())
              .streaming()
              .unmarshal(maps())
              .split(routes.body())
              .streaming()
              .to(VALIDATE);
        });
    byte[] sound = zip("id,price\n1,x\n", "id,price\n2,x\n");
    assertThat(read("quote.zip", zip("id,price\n1,x\n2,x\n3,\"never closed\n"))).isTrue();
    assertThat(read("cut.zip", Arrays.copyOf(sound, sound.length - 30))).isTrue();
    assertThat(read("text.zip", "no archive")).isTrue();
    assertThat(stored(InputType.BATCH))
        .extracting(batch -> batch.source().name() + " " + batch.status().errorCode())
        .containsExactly(
            "quote.zip DECODE_FAILED", "cut.zip DECODE_FAILED", "text.zip DECODE_FAILED");
    assertThat(records()).isEmpty();
  }

  @Test
  void routeStopsAfterCancelledFilesInARow() throws Exception {
    List<String> files = List.of("9", "1", "9\n", "0\n9", "2");
    for (int i = 0; i < files.size(); i++) {
      drop(i + ".txt", files.get(i).getBytes(UTF_8));
    }
    start(
        routes ->
            routes
                .from(inbox())
                .routeId("files")
                .errorHandler(Veracity.errorHandler("orders").stopAfter(2))
                .split()
                .tokenize("\n")
                .process(FileRouteTest::cancelAtNine));
    await().until(() -> context.getRouteController().getRouteStatus("files").isStopped());
    assertThat(stored(InputType.BATCH)).hasSize(3);
    assertThat(folder.resolve("in/done/3.txt")).exists();
    assertThat(folder.resolve("in/4.txt")).exists();
  }

  @Test
  void templateGivesItsParametersToTheErrorHandler() throws Exception {
    start(
        routes -> {
          routes
              .routeTemplate("capture")
              .templateParameter("source")
              .templateParameter("profile")
              .templateParameter("stopAfter")
              .from("{{source}}")
              .errorHandler(Veracity.errorHandler("{{profile}}").stopAfter("{{stopAfter}}"))
              .to("direct:user");
          routes.from("direct:user").process(FileRouteTest::cancelAtNine);
        });
    context.addRouteFromTemplate(
        "files", "capture", Map.of("source", inbox(), "profile", "orders", "stopAfter", 1));
    assertThat(read("a.txt", "9")).isTrue();
    assertThat(only(InputType.BATCH).source().workflow()).isEqualTo("files");
    await().until(() -> context.getRouteController().getRouteStatus("files").isStopped());
  }

  @Test
  void fileTooLargeForARecordBecomesABatch() throws Exception {
    start(
        routes ->
            routes
                .from(inbox())
                .errorHandler(Veracity.errorHandler("orders"))
                .process(this::flaky));
    assertThat(read("big.bin", new byte[17 << 20])).isTrue();
    assertThat(only(InputType.BATCH).status().errorCode()).isEqualTo("IllegalStateException");
  }

  @Test
  void replayedBatchIsCancelledAgainOrQuarantinesItsRows() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).to("direct:user");
          routes.from("veracity:orders?inputType=batch").to("direct:user");
          routes
              .from("direct:user")
              .unmarshal()
              .csv()
              .split(routes.body())
              .to(VALIDATE)
              .filter(exchange -> broken)
              .throwException(new CancelBatchException("not yet"));
        });
    read("a.csv", "1,x\n2,3\n");
    replay(InputType.BATCH);
    assertThat(only(InputType.BATCH).status().attempts()).isEqualTo(1);
    assertThat(records()).isEmpty();
    broken = false;
    replay(InputType.BATCH);
    assertThat(only(InputType.BATCH).status().delivered()).isTrue();
    read("again.csv", "1,x\n2,3\n");
    assertThat(payloads()).containsExactly(Map.of("id", "1", "price", "x"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"splitter", "iterator", "single", "unguarded"})
  void fileInWhichCamelZipfileFindsNoEntryIsCancelled(String way) throws Exception {
    ZipFileDataFormat entries = new ZipFileDataFormat();
    entries.setUsingIterator(true);
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).to("direct:" + way);
          routes.from("direct:splitter").split(new ZipSplitter()).streaming().to("mock:out");
          routes
              .from("direct:iterator")
              .unmarshal(entries)
              .split()
              .body()
              .streaming()
              .to("mock:out");
          routes.from("direct:single").unmarshal().zipFile().to("mock:out");
          routes
              .from("direct:unguarded")
              .errorHandler(routes.defaultErrorHandler())
              .split(new ZipSplitter())
              .streaming()
              .to("mock:out");
        });

    assertThat(read("text.zip", "id,price\n1,2\n")).isTrue();
    assertThat(read("cut.zip", Arrays.copyOf(zip("1,2"), 20))).isTrue();
    assertThat(read("good.zip", zip("1,2"))).isTrue();

    assertThat(stored(InputType.BATCH))
        .extracting(batch -> batch.status().errorCode())
        .containsExactly("DECODE_FAILED", "DECODE_FAILED");
    assertThat(received("mock:out")).hasSize(1);
  }
}
