package dev.veracity.camel;

import static org.apache.camel.support.processor.idempotent.MemoryIdempotentRepository.memoryIdempotentRepository;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the steps around the one at which a message is stored. */
class CallersTest extends ComponentFixture {
  @ParameterizedTest
  @CsvSource({"seda:price, true", "seda:price?waitForTaskToComplete=Always, false"})
  void callerThatWaitsOnAQueueIsReplayedWithItsLaterSteps(String queue, boolean asks)
      throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from("direct:in").routeId("in").to(queue).to("mock:after");
          routes
              .from("seda:price?pollTimeout=20")
              .process(this::flaky)
              .setBody(routes.body().append("!"));
        });
    if (asks) {
      assertThat(template.requestBody("direct:in", "x", String.class)).contains("\"kept\":true");
    } else {
      template.sendBody("direct:in", "x");
    }
    assertThat(record().source().workflow()).isEqualTo("in");
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.NEW);

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:after")).containsExactly("x!");
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
  }

  @Test
  void senderThatDoesNotWaitIsNotReplayed() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from("direct:in").to("seda:price?waitForTaskToComplete=Never").to("mock:after");
          routes.from("seda:price?pollTimeout=20").process(this::flaky).to("mock:priced");
        });
    template.requestBody("direct:in", "x");
    await().until(() -> records().size() == 1);

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:priced")).containsExactly("x");
    assertThat(received("mock:after")).containsExactly("x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"direct:flaky", "veracity-validate:orders/order"})
  void doFinallyRunsOnceAndWhollyAroundAStoredMessage(String step) throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .doTry()
              .to(step)
              .to("mock:skipped")
              .doFinally()
              .to("mock:finally")
              .to("direct:unlock")
              .end()
              .to("mock:skipped");
          routes.from("direct:flaky").process(this::flaky);
          routes.from("direct:unlock").to("mock:unlocking").to("mock:unlocked");
        });

    assertThat(template.requestBody("direct:in", Map.of("id", "x"), String.class)).contains("kept");

    assertThat(records()).hasSize(1);
    assertThat(received("mock:skipped")).isEmpty();
    assertThat(List.of("mock:finally", "mock:unlocked"))
        .allSatisfy(mock -> assertThat(received(mock)).hasSize(1));
  }

  @Test
  void doFinallyThatFailsDoesNotRunAgain() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .doTry()
              .to("mock:try")
              .doFinally()
              .to("mock:finally")
              .to("direct:flaky");
          routes.from("direct:flaky").process(this::flaky);
        });

    template.sendBody("direct:in", "x");

    assertThat(payloads()).containsExactly("x");
    assertThat(received("mock:finally")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"direct:parts, 1", "direct:parts, x", "direct:save, x"})
  void idempotentConsumerLetsTheReplayThrough(String route, String price) throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from("direct:parts").split(routes.body()).to("direct:save");
          routes.from("veracity:orders?output=original&delay=10").to("direct:save");
          routes
              .from("direct:save")
              .idempotentConsumer(routes.constant("key"), memoryIdempotentRepository())
              .to("veracity-validate:orders/order")
              .process(this::flaky)
              .to("mock:saved");
        });
    Map<String, String> order = Map.of("id", "1", "price", price);
    template.sendBody(route, route.equals("direct:parts") ? List.of(order) : order);

    broken = false;
    run(InputType.UDR, JobRequest.repair(List.of("price='2'"), false));
    replay(InputType.UDR);

    assertThat(received("mock:saved")).hasSize(1);
  }
}
