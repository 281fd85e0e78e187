package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.Veracity;
import dev.veracity.core.error.StoreException;
import dev.veracity.store.PostgresServer;
import dev.veracity.store.TestDatabase;
import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A target or the store goes away and comes back, and nobody restarts anything. */
class OutageTest extends PromiseSupport {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final List<String> ORDERS =
      IntStream.range(0, 20).mapToObj(n -> "order " + n).collect(Collectors.toList());

  private final AtomicInteger refusals = new AtomicInteger();
  private volatile boolean targetIsDown = true;

  @Override
  TestDatabase database() {
    return TestDatabase.POSTGRESQL;
  }

  private void call(Exchange exchange) throws ConnectException {
    String order = exchange.getMessage().getBody(String.class);
    if (targetIsDown || order.equals("to a host that is gone")) {
      refusals.incrementAndGet();
      throw new ConnectException();
    }
    delivered.add(order);
  }

  private void startOrders(String way) throws Exception {
    routes(
        builder -> {
          if (way.startsWith("re-entry")) {
            builder
                .from("direct:orders")
                .routeId("orders")
                .errorHandler(Veracity.errorHandler("parts"))
                .to("direct:" + way);
          } else {
            builder.from("direct:orders").to("veracity:parts");
            builder.from("veracity:parts?output=original&delay=10").to("direct:" + way);
          }
          builder.from("direct:agent").process(this::call);
          builder
              .from("direct:re-entry")
              .errorHandler(builder.noErrorHandler())
              .process(this::call);
          builder
              .from("direct:deadLetter")
              .errorHandler(builder.deadLetterChannel("veracity:parts"))
              .process(this::call);
          builder
              .from("direct:split")
              .errorHandler(Veracity.errorHandler("parts"))
              .split(builder.body())
              .process(this::call);
        });
  }

  private void send(List<String> orders) {
    orders.forEach(order -> template.sendBody("direct:orders", order));
    refusals.set(0);
  }

  private void awaitReprocessed(int count) {
    await()
        .atMost(PATIENCE)
        .ignoreException(StoreException.class)
        .until(() -> parts().count("state = 'REPROCESSED'") == count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"agent", "re-entry", "deadLetter", "split"})
  void recordsStayReleasedWhileTheirTargetIsDown(String way) throws Exception {
    startOrders(way);
    send(ORDERS);

    parts().release("true");
    await().atMost(PATIENCE).until(() -> refusals.get() >= 2);
    assertThat(parts().count("pending and attempts = 0")).isEqualTo(ORDERS.size());
    targetIsDown = false;

    awaitReprocessed(ORDERS.size());
    assertThat(delivered).containsExactlyInAnyOrderElementsOf(ORDERS);
    assertThat(parts().count("true")).isEqualTo(ORDERS.size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"agent", "re-entry"})
  void recordThatOnlyLooksLikeAnOutageFailsAlone(String way) throws Exception {
    startOrders(way);
    send(List.of("to a host that is gone"));
    send(ORDERS);
    targetIsDown = false;

    parts().release("true");

    awaitReprocessed(ORDERS.size());
    assertThat(parts().values(parts().records("state = 'NEW' and attempts = 1"), "id"))
        .containsExactly("1");
  }

  @Test
  void captureAndCollectionResumeAfterAnOutageOfTheStoreAndRepeatNothing() throws Exception {
    CountDownLatch storeIsDown = new CountDownLatch(1);
    routes(
        builder -> {
          builder.from("direct:orders").to("veracity:parts");
          builder
              .from("veracity:parts?output=original&delay=10")
              .process(
                  exchange -> {
                    delivered.add(exchange.getMessage().getBody(String.class));
                    if (delivered.size() == 5) {
                      PostgresServer.shared().stop();
                      storeIsDown.countDown();
                    }
                  });
        });
    send(ORDERS);

    try {
      // Its last steps may meet the outage, but by then it has released them.
      catchThrowable(() -> parts().release("true"));
      await().atMost(PATIENCE).until(() -> storeIsDown.getCount() == 0);
      assertThatThrownBy(() -> send(List.of("during"))).hasCauseInstanceOf(StoreException.class);
    } finally {
      PostgresServer.shared().start();
    }

    awaitReprocessed(ORDERS.size());
    assertThat(delivered).isEqualTo(ORDERS);
    assertCaptureResumes();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fullDiskOfTheServerFailsTheExchangeAndDamagesNothing() throws Exception {
    startOrders("re-entry");
    send(ORDERS);

    PostgresServer.shared()
        .withFullDisk(
            () ->
                assertThatThrownBy(() -> send(List.of("during")))
                    .hasCauseInstanceOf(StoreException.class));

    assertCaptureResumes();
    targetIsDown = false;
    parts().release("true");
    awaitReprocessed(ORDERS.size() + 1);
    assertThat(delivered).containsAll(ORDERS).endsWith("after");
  }

  private void assertCaptureResumes() {
    await().atMost(PATIENCE).ignoreExceptions().untilAsserted(() -> send(List.of("after")));
    assertThat(parts().values("body")).hasSize(ORDERS.size() + 1).endsWith("after");
  }
}
