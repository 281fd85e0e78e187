package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentsTest extends ComponentFixture {
  @Test
  void envelopeHasEveryFieldAndTheMimsAreHeaders() throws Exception {
    start(
        routes -> {
          routes
              .from("direct:bad")
              .routeId("rating")
              .process(exchange -> Veracity.addError(exchange, "LATE", "too late"))
              .to("veracity:orders?udrType=order&errorCode=NO_TARIFF");
          routes.from("veracity:orders").routeId("agent").to("mock:out");
        });
    Map<String, Object> order = Map.of("id", 1, "price", "2.50");
    template.sendBodyAndHeader("direct:bad", order, Exchange.FILE_NAME, "a.csv");
    assertThat(record().errors())
        .extracting(Object::toString)
        .containsExactly("NO_TARIFF: No tariff covers the order", "LATE: too late");
    replay(InputType.UDR);

    org.apache.camel.Message out =
        getMockEndpoint("mock:out").getReceivedExchanges().get(0).getMessage();
    UDRType udr = out.getBody(UDRType.class);
    assertThat(List.of(udr.getId(), udr.getErrorCode(), udr.getWorkflowName(), udr.getErrorUDR()))
        .containsExactly(record().id(), "NO_TARIFF", "rating", order);
    assertThat((Object) out.getBody(Map.class)).isEqualTo(order);
    assertThat(out.getBody(String.class)).contains("\"price\":\"2.50\"");
    assertThat(new ObjectMapper().valueToTree(udr).fieldNames())
        .toIterable()
        .contains(
            "error_code",
            "errorUDR",
            "id",
            "insert_time",
            "metaData",
            "state",
            "txn_id",
            "update_user",
            "updated_time",
            "workflow_name");
    assertThat(out.getHeaders())
        .containsAllEntriesOf(
            Map.of(
                "CamelVeracityMimAgentName",
                "agent",
                "CamelVeracityMimOutboundUDRs",
                1L,
                "CamelVeracityMimSourceFilename",
                "a.csv"));
  }

  @Test
  void batchSentToAFileEndpointIsTheFile() throws Exception {
    start(
        routes -> {
          routes.from(inbox()).to("veracity:orders?inputType=batch&errorCode=HELD");
          routes.from("veracity:orders?inputType=batch").to("file:" + folder.resolve("out"));
        });
    byte[] bytes = zip("x");
    read("a.zip", bytes);
    replay(InputType.BATCH);
    assertThat(folder.resolve("out/a.zip")).hasBinaryContent(bytes);
  }

  @Test
  void deadLetterChannelGivesItsException() throws Exception {
    start(
        routes ->
            routes
                .from("direct:in")
                .errorHandler(routes.deadLetterChannel("veracity:orders"))
                .process(this::flaky)
                .id("flaky"));
    template.sendBody("direct:in", "x");
    assertThat(record().errors())
        .extracting(Object::toString)
        .containsExactly("IllegalStateException: out of order");
    assertThat(record().origin().facts()).containsEntry("node", "flaky");
    assertThatThrownBy(() -> template.sendBody("direct:in", new ByteArrayInputStream(new byte[1])))
        .getCause()
        .hasMessageContaining("stream caching");
  }

  @Test
  void kafkaPositionIsStoredOnceForEachPart() throws Exception {
    context.addEndpoint("direct:in", new KafkaEndpoint(context, "in"));
    start(routes -> routes.from("direct:in").split().body().to("veracity:orders"));
    for (long offset : new long[] {7, 7, 8}) {
      template.sendBodyAndHeaders(
          "direct:in",
          "a,b",
          Map.of(
              "kafka.TOPIC",
              "orders",
              "kafka.PARTITION",
              0,
              "kafka.OFFSET",
              offset,
              "kafka.TIMESTAMP",
              5L));
    }
    assertThat(payloads()).containsExactly("a", "b", "a", "b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "throws",
        "rollback",
        "ours",
        "deadLetter",
        "log",
        "forwards",
        "splits",
        "validates"
      })
  void recordThatTheTargetDoesNotAcceptIsTheSameRecord(String target) throws Exception {
    start(
        routes -> {
          routes.from("direct:forwards").to("veracity:orders");
          routes.from("veracity:orders?output=original").to("direct:" + target);
          routes.from("direct:throws").process(this::flaky);
          routes.from("direct:rollback").markRollbackOnly();
          routes
              .from("direct:ours")
              .errorHandler(Veracity.errorHandler("orders"))
              .process(this::flaky);
          routes
              .from("direct:deadLetter")
              .errorHandler(routes.deadLetterChannel("veracity:orders"))
              .process(this::flaky);
          routes
              .from("direct:log")
              .errorHandler(routes.deadLetterChannel("log:lost"))
              .process(this::flaky);
          routes
              .from("direct:splits")
              .errorHandler(Veracity.errorHandler("orders"))
              .split()
              .body()
              .parallelProcessing()
              .process(this::flaky);
          routes.from("direct:validates").to("veracity-validate:orders/order");
        });
    template.sendBody("direct:forwards", "a,b");
    replay(InputType.UDR);
    assertThat(record().toMap()).containsAllEntriesOf(Map.of("state", "NEW", "attempts", 1));
  }

  @Test
  void recordInAQueueInMemoryIsNotYetDelivered() throws Exception {
    start(
        routes -> {
          routes.from("veracity:orders?output=original").to("seda:later");
          routes.from("seda:later?pollTimeout=20").process(this::flaky).to("mock:out");
        });
    template.sendBody("veracity:orders", "x");
    replay(InputType.UDR);
    assertThat(record().toMap()).containsAllEntriesOf(Map.of("state", "NEW", "attempts", 1));

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:out")).containsExactly("x");
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
  }

  @Test
  void failureAfterAHandOffIsANewRecord() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("veracity:orders?output=original")
              .removeProperty(Exchange.ASYNC_WAIT)
              .to("seda:later");
          routes.from("seda:later").routeId("later").autoStartup(false).process(this::flaky);
        });
    template.sendBody("veracity:orders", "x");
    replay(InputType.UDR);
    context.getRouteController().startRoute("later");
    await()
        .untilAsserted(
            () ->
                assertThat(records())
                    .extracting(record -> record.status().state())
                    .containsExactly(State.REPROCESSED, State.NEW));
  }

  @Test
  void agentReleasesItsOwnSelectionAndDrainsWithoutPause() throws Exception {
    start(
        routes ->
            routes
                .from(
                    "veracity:orders?states=NEW&errorCode=A&where=RAW(body != 'skip')&batchSize=1&delay=600000&output=original")
                .routeId("agent")
                .autoStartup(false)
                .to("mock:out"));
    Stream.of("1", "skip", "2", "3")
        .forEach(body -> template.sendBody("veracity:orders?errorCode=A", body));
    template.sendBody("veracity:orders?errorCode=B", "other");
    context.getRouteController().startRoute("agent");
    await().untilAsserted(() -> assertThat(received("mock:out")).containsExactly("1", "2", "3"));
  }

  @Test
  void stoppedAgentHandsBackWhatItsRateHeldUp() throws Exception {
    start(
        routes ->
            routes.from("veracity:orders?rate=0.001&delay=10").routeId("agent").to("mock:out"));
    Stream.of("1", "2", "3").forEach(body -> template.sendBody("veracity:orders", body));
    run(InputType.UDR, JobRequest.release(false));
    await().until(() -> !received("mock:out").isEmpty());
    context.getRouteController().stopRoute("agent");
    assertThat(records())
        .extracting(record -> record.status().isPending())
        .containsExactly(false, true, true);
    assertThat(records()).allMatch(record -> record.block().claim() == null);
  }

  @Test
  void goodBodyGoesOnTransformedInItsOwnType() throws Exception {
    start(routes -> routes.from("direct:in").to("veracity-validate:orders/cents"));
    assertThat(template.requestBody("direct:in", "{\"price\": 2, \"n\": 1.50}"))
        .isEqualTo("{\"price\": 200, \"n\": 1.50}");
    assertThat(
            (InputStream)
                template.requestBody(
                    "direct:in", new ByteArrayInputStream("{\"price\":1}".getBytes(UTF_8))))
        .hasContent("{\"price\":100}");
    assertThat(template.requestBody("direct:in", Map.of("price", 3)))
        .isEqualTo(Map.of("price", 300));
    assertThat(template.requestBody("direct:in", "{\"price\": -1}"))
        .isEqualTo("{\"kept\":true,\"id\":" + record().id() + "}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "veracity-validate:nobody/order",
        "veracity-validate:orders/nothing",
        "veracity:other?profile=classpath:profiles/orders.yaml",
        "veracity:orders?where=true"
      })
  void wrongEndpointFailsTheStart(String uri) {
    assertThatThrownBy(() -> start(routes -> routes.from("direct:in").to(uri)))
        .hasRootCauseInstanceOf(UsageException.class);
  }
}
