package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.builder.AggregationStrategies;
import org.junit.jupiter.api.Test;

class ErrorHandlerTest extends ComponentFixture {
  static class Order {
    private int quantity = 3;
    private LocalDate due = LocalDate.of(2021, 7, 1);
  }

  private void startWith(Processor step) throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .routeId("in")
              .to("mock:entered")
              .process(step)
              .process(this::flaky)
              .id("flaky")
              .to("mock:out");
        });
  }

  private Object replayedBody() {
    broken = false;
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    return received("mock:entered").get(1);
  }

  @Test
  void streamThatTheRouteHasReadIsStoredWholeAndReplayedByteForByte() throws Exception {
    startWith(
        exchange -> exchange.getMessage().setBody(exchange.getMessage().getBody(byte[].class)));
    byte[] notText = {(byte) 0xff, 0, (byte) 0xc3, 40};
    template.sendBody("direct:in", new ByteArrayInputStream(notText));
    assertThat(record().origin().facts()).containsEntry("node", "flaky");
    assertThat(replayedBody()).isInstanceOf(InputStream.class);
    assertThat(received("mock:out")).containsExactly(notText);
  }

  @Test
  void mapAndHeadersAreStoredAsTheyArrived() throws Exception {
    startWith(
        exchange -> {
          ((List<?>) exchange.getMessage().getBody(Map.class).get("items")).clear();
          exchange.getMessage().setHeader("stage", "changed");
        });
    template.sendBodyAndHeader(
        "direct:in", Map.of("items", new ArrayList<>(List.of("a\0"))), "stage", "first");
    assertThat(payloads()).containsExactly(Map.of("items", List.of("a\0")));
    assertThat(record().message().header("stage")).isEqualTo("first");
  }

  @Test
  void beanIsStoredAsItArrivedAndReplayedAsItsClass() throws Exception {
    startWith(exchange -> exchange.getMessage().getBody(Order.class).quantity += broken ? 5 : 0);
    template.sendBody("direct:in", new Order());
    assertThat(record().message().body().text())
        .isEqualTo("{\"quantity\":3,\"due\":\"2021-07-01\"}");
    assertThat(replayedBody()).usingRecursiveComparison().isEqualTo(new Order());
  }

  @Test
  void nullStaysNull() throws Exception {
    startWith(exchange -> {});
    template.sendBody("direct:in", null);
    assertThat(replayedBody()).isNull();
  }

  @Test
  void bodyThatCannotBeStoredFailsOnlyAFailedExchange() throws Exception {
    startWith(exchange -> {});
    assertThatThrownBy(() -> template.sendBody("direct:in", List.of(1).iterator()))
        .getCause()
        .hasMessageContaining("can't be stored");
    assertThatThrownBy(
            () -> template.sendBody("direct:in", new ByteArrayInputStream(new byte[17 << 20])))
        .getCause()
        .hasMessageContaining("limit of 16 MB");
    broken = false;
    template.sendBody("direct:in", new ByteArrayInputStream(new byte[17 << 20]));
    assertThat(((InputStream) received("mock:out").get(0)).readAllBytes().length)
        .isEqualTo(17 << 20);
    assertThat(records()).isEmpty();
  }

  @Test
  void credentialsAreLeftOutAndOddHeadersAreKeptAsText() throws Exception {
    startWith(exchange -> {});
    template.sendBodyAndHeaders(
        "direct:in",
        "x",
        Map.of(
            "Authorization",
            "Basic abc",
            "kafka.HEADERS",
            new StringBuilder("Authorization=abc"),
            "X-Api-Key",
            "k",
            "X-Audit-Token",
            "asked for",
            "locale",
            Locale.GERMANY,
            "CamelHttpQuery",
            "a=1&password=hunter2"));
    assertThat(record().message().headers())
        .isEqualTo(
            Map.of(
                "X-Audit-Token",
                "asked for",
                "locale",
                "de_DE",
                "CamelHttpQuery",
                "a=1&password=xxxxxx"));
    assertThat(record().origin().facts()).containsEntry("headers_kept_as_text", List.of("locale"));
  }

  @Test
  void hugeMissingAndCyclicMessagesAreStoredCut() throws Exception {
    Exception cyclic = new Exception("no route to sftp://me:hunter2@files/in");
    cyclic.initCause(new Exception("back", cyclic));
    Map<String, Exception> faults =
        Map.of(
            "huge", new Exception("x".repeat(1 << 20)), "null", new Exception(), "cyclic", cyclic);
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.onException(IOException.class).maximumRedeliveries(1);
          routes
              .from("direct:in")
              .process(
                  exchange -> {
                    throw faults.get(exchange.getMessage().getBody(String.class));
                  });
        });
    faults.keySet().forEach(name -> template.sendBody("direct:in", name));
    assertThat(records())
        .hasSize(3)
        .allSatisfy(
            record -> {
              assertThat(record.errors().get(0).message())
                  .hasSizeBetween(1, 4000)
                  .doesNotContain("hunter2");
              assertThat((String) record.origin().facts().get("stack_trace"))
                  .hasSizeBetween(100, 16_000)
                  .doesNotContain("hunter2");
            });
  }

  @Test
  void recordThatFailsAgainKeepsItsId() throws Exception {
    startWith(exchange -> {});
    template.sendBody("direct:in", "x");
    long id = record().id();
    replay(InputType.UDR);
    assertThat(record().toMap())
        .containsAllEntriesOf(
            Map.of("id", id, "state", "NEW", "attempts", 1, "error_code", "IllegalStateException"));
    assertThat(received("mock:entered")).hasSize(2);
  }

  @Test
  void callerWhoWaitsIsToldTheId() throws Exception {
    startWith(exchange -> {});
    Exchange reply = template.request("direct:in", exchange -> exchange.getIn().setBody("x"));
    assertThat(reply.getMessage().getBody())
        .isEqualTo("{\"kept\":true,\"id\":" + record().id() + "}");
    assertThat(reply.getMessage().getHeader(Exchange.HTTP_RESPONSE_CODE)).isEqualTo(202);
  }

  @Test
  void redeliveriesComeFirst() throws Exception {
    AtomicInteger tries = new AtomicInteger();
    start(
        routes -> {
          routes.errorHandler(
              Veracity.errorHandler("orders").maximumRedeliveries(2).redeliveryDelay(0));
          routes
              .from("direct:in")
              .process(
                  exchange -> {
                    tries.incrementAndGet();
                    flaky(exchange);
                  });
        });
    template.sendBody("direct:in", "x");
    assertThat(tries).hasValue(3);
    assertThat(record().message().headers()).isEmpty();
  }

  @Test
  void failureInACalledRouteEntersItsFirstCallerAgainOnceThatIsStarted() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .routeId("caller")
              .transform(routes.body().append(" priced"))
              .to("direct:between")
              .to("mock:out");
          routes.from("direct:between").errorHandler(routes.noErrorHandler()).to("direct:called");
          routes.from("direct:called").process(this::flaky).id("flaky");
        });
    template.sendBody("direct:in", "order");
    assertThat(record().source().workflow()).isEqualTo("caller");
    assertThat(record().origin().facts()).containsEntry("node", "flaky");
    broken = false;
    context.getRouteController().stopRoute("caller");
    run(InputType.UDR, JobRequest.release(false));
    await().during(Duration.ofMillis(700)).until(() -> record().status().isPending());
    context.getRouteController().startRoute("caller");
    await().until(() -> record().status().delivered());
    assertThat(received("mock:out")).containsExactly("order priced");
  }

  @Test
  void routeWithoutAnIdIsKnownByItsSource() throws Exception {
    start(
        routes ->
            routes
                .from("direct:in")
                .errorHandler(Veracity.errorHandler("orders"))
                .process(this::flaky));
    template.sendBody("direct:in", "x");
    assertThat(record().source().workflow()).isEqualTo("direct://in");
  }

  @Test
  void neitherOnExceptionNorDoTryLeadsAFailurePastIt() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:handled")
              .onException(Exception.class)
              .handled(true)
              .setBody()
              .constant("own reply")
              .end()
              .process(this::flaky);
          routes
              .from("direct:forwarded")
              .onException(Exception.class)
              .handled(true)
              .to("veracity:orders")
              .end()
              .process(this::flaky);
          routes
              .from("direct:continued")
              .onException(Exception.class)
              .continued(true)
              .end()
              .process(this::flaky);
          routes
              .from("direct:uncaught")
              .doTry()
              .process(this::flaky)
              .doCatch(IOException.class)
              .to("mock:caught")
              .end();
          routes
              .from("direct:caught")
              .doTry()
              .process(this::flaky)
              .doCatch(Exception.class)
              .to("mock:caught")
              .end();
          routes.from("direct:foreign").to("direct:other");
          routes
              .from("direct:other")
              .errorHandler(routes.defaultErrorHandler())
              .process(this::flaky);
        });
    assertThat(template.requestBody("direct:handled", "handled")).isEqualTo("own reply");
    Stream.of("forwarded", "continued", "uncaught", "caught", "foreign")
        .forEach(name -> template.sendBody("direct:" + name, name));
    assertThat(payloads()).containsExactly("handled", "forwarded", "uncaught", "foreign");
  }

  @Test
  void failedAggregateIsStoredWhole() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .split()
              .body()
              .aggregate(routes.constant(1), AggregationStrategies.string("+"))
              .completionSize(3)
              .process(this::flaky);
        });
    template.sendBody("direct:in", List.of("a", "b", "c"));
    await().untilAsserted(() -> assertThat(payloads()).containsExactly("a+b+c"));
  }

  @Test
  void storeThatIsDownFailsTheExchange() throws Exception {
    start(
        routes -> {
          routes
              .from("direct:ours")
              .errorHandler(Veracity.errorHandler("orders"))
              .split(routes.body(), (old, part) -> old == null ? part : old)
              .filter(routes.body().isEqualTo("b"))
              .process(this::flaky);
          routes
              .from("direct:theirs")
              .errorHandler(routes.deadLetterChannel("veracity:orders"))
              .process(this::flaky);
        });
    operations().close();
    assertThatThrownBy(() -> template.sendBody("direct:ours", "a,b"))
        .hasCauseInstanceOf(StoreException.class);
    assertThatThrownBy(() -> template.sendBody("direct:theirs", "a"))
        .hasCauseInstanceOf(StoreException.class);
  }

  @Test
  void threadThatIsInterruptedLeavesTheStoreOpen() throws Exception {
    start(routes -> routes.from("direct:in").to("veracity:orders"));
    Producer producer = context.getEndpoint("veracity:orders").createProducer();
    producer.start();
    Thread.currentThread().interrupt();
    org.assertj.core.api.Assertions.catchThrowable(
        () -> producer.process(createExchangeWithBody("interrupted")));
    Thread.interrupted();
    template.sendBody("direct:in", "next");
    assertThat(payloads()).contains("next");
  }

  @Test
  void clauseThatAnswers400KeepsItsReplyAndTheMessage() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.onException(IllegalStateException.class).handled(true).to("direct:refuse");
          routes.from("direct:in").routeId("in").process(this::flaky);
          routes
              .from("direct:refuse")
              .setHeader(Exchange.HTTP_RESPONSE_CODE, routes.constant(400))
              .setBody(routes.constant("no"))
              .to("mock:refused");
        });

    Exchange reply = template.request("direct:in", exchange -> exchange.getIn().setBody("x"));

    assertThat(reply.getMessage().getBody()).isEqualTo("no");
    assertThat(reply.getMessage().getHeader(Exchange.HTTP_RESPONSE_CODE)).isEqualTo(400);
    assertThat(payloads()).containsExactly("x");
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.NEW);
    assertThat(received("mock:refused")).hasSize(2);
  }

  @Test
  void credentialsInAQueryAreMaskedWhereverItAppears() throws Exception {
    String query = "api_key=hunter2&page=2&access_token=hunter2";
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .to("stub:rates?waitForTaskToComplete=Never&" + query)
              .throwException(new IOException("Calling stub://rates?" + query + " gave 503"));
        });

    template.sendBodyAndHeader("direct:in", "x", Exchange.HTTP_QUERY, query);

    String masked = "api_key=xxxxxx&page=2&access_token=xxxxxx";
    assertThat(record().message().header(Exchange.HTTP_QUERY)).isEqualTo(masked);
    assertThat(record().errors().get(0).message())
        .isEqualTo("Calling stub://rates?" + masked + " gave 503");
    assertThat(record().origin().facts().toString()).contains("page=2").doesNotContain("hunter2");
  }
}
