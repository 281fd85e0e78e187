package dev.veracity.routes.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.camel.Veracity;
import dev.veracity.routes.VeracityTemplates;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.Exchange;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.LongDeserializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's own {@code from("kafka:…")}, with camel-kafka's defaults. */
class OwnKafkaRouteTest extends KafkaSupport {
  @Test
  void errorHandlerAndValidationKeepTheSameKeyBytesAndHeaders() throws Exception {
    send(0, "good", GOOD);
    send(0, BINARY, BINARY, AWKWARD);
    send(0, "tombstone", null, AWKWARD);
    routes(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("parts"));
          routes
              .from("kafka:" + topic)
              .routeId(route)
              .to("veracity-validate:parts/part")
              .to("direct:target");
        });
    context.start();
    awaitCommitted(3);
    assertThat(delivered).containsExactly(GOOD);

    String other = broker.newTopic(1);
    start(VeracityTemplates.REPROCESS, "replay", "target", "kafka:" + other);
    operation("reprocess&all=true&toCollectors=true");
    awaitReprocessed(2);
    assertThat(contents(other)).containsExactlyInAnyOrderElementsOf(contents(topic).subList(1, 3));
  }

  @Test
  void releasedRecordIsDeserializedAgainAndLooksAsItFirstDid() throws Exception {
    byte[] seven = ByteBuffer.allocate(8).putLong(7).array();
    send(0, seven, seven, AWKWARD);
    send(0, seven, "short");
    List<List<Object>> seen = new CopyOnWriteArrayList<>();
    String longs = LongDeserializer.class.getName();
    routes(
        routes ->
            routes
                .from(
                    "kafka:" + topic + "?keyDeserializer=" + longs + "&valueDeserializer=" + longs)
                .routeId(route)
                .errorHandler(Veracity.errorHandler("parts"))
                .process(exchange -> seen.add(look(exchange)))
                .process(this::deliver));
    targetFails = true;
    context.start();
    awaitCommitted(2);
    assertThat(stored("error_code"))
        .containsExactly("IllegalStateException", "SerializationException");

    targetFails = false;
    operation("reprocess&all=true");
    until(() -> stored("attempts").get(1).toString().equals("1"));
    assertThat(stored("state")).containsExactly("REPROCESSED", "NEW");
    List<Object> expected = List.of(7L, 7L, 0L, List.of(AWKWARD));
    assertThat(seen).containsExactly(expected, expected);
  }

  private static List<Object> look(Exchange exchange) {
    return List.of(
        exchange.getMessage().getBody(),
        exchange.getMessage().getHeader("kafka.KEY"),
        exchange.getMessage().getHeader("kafka.OFFSET"),
        List.of(exchange.getMessage().getHeader("kafka.HEADERS", Headers.class).toArray()));
  }

  @Test
  void failureThatNothingStoresHoldsUpOnlyItsPartition() throws Exception {
    send(0, "first", GOOD);
    send(0, "stuck", GOOD);
    send(0, "behind", BAD);
    send(1, "beside", GOOD);
    AtomicInteger tries = new AtomicInteger();
    routes(
        routes -> {
          routes.from("kafka:" + topic).routeId(route).to("direct:check");
          routes
              .from("direct:check")
              .to("veracity-validate:parts/part")
              .process(
                  exchange -> {
                    Object key = exchange.getMessage().getHeader("kafka.KEY");
                    if (key.equals("stuck") && targetFails) {
                      tries.incrementAndGet();
                      throw new IllegalStateException("Not now.");
                    }
                    delivered.add(key);
                  });
        });
    targetFails = true;
    context.start();
    until(() -> tries.get() > 2 && committed() == 2);
    assertThat(delivered).containsExactlyInAnyOrder("first", "beside");

    targetFails = false;
    awaitCommitted(4);
    assertThat(delivered).containsExactlyInAnyOrder("first", "beside", "stuck");
    assertThat(stored("@{header.kafka.KEY}")).containsExactly("behind");
  }

  @Test
  void deadLetterChannelGetsWhatCannotBeDeserializedAndTheRouteRestarts() throws Exception {
    send(0, "binary", BINARY);
    routes(
        routes -> {
          routes.errorHandler(routes.deadLetterChannel("veracity:parts"));
          routes.from("kafka:" + topic).routeId(route).process(this::deliver);
        });
    context.start();
    awaitCommitted(1);
    assertThat(stored("error_code")).containsExactly("SerializationException");

    context.getRouteController().stopRoute(route);
    assertThat(broker.members("veracity-" + route)).isZero();
    send(0, "good", GOOD);
    context.getRouteController().startRoute(route);
    awaitCommitted(2);
    assertThat(delivered).containsExactly(GOOD);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void partitionWaitsForATargetThatIsDown(boolean deadLetterChannel) throws Exception {
    send(0, "first", GOOD);
    send(0, "second", GOOD);
    AtomicInteger tries = new AtomicInteger();
    routes(
        routes ->
            routes
                .from("kafka:" + topic)
                .routeId(route)
                .errorHandler(
                    deadLetterChannel
                        ? routes.deadLetterChannel("veracity:parts")
                        : Veracity.errorHandler("parts"))
                .to("veracity-validate:parts/part")
                .process(
                    exchange -> {
                      if (tries.incrementAndGet() <= 3) {
                        throw new ConnectException("Connection refused");
                      }
                      delivered.add(exchange.getMessage().getHeader("kafka.KEY"));
                    }));
    context.start();
    awaitCommitted(2);
    assertThat(delivered).containsExactly("first", "second");
    assertThat(stored("id")).isEmpty();
  }

  @Test
  void messageThatAlwaysLooksLikeAnOutageIsStoredInTheEnd() throws Exception {
    send(0, "slow", GOOD);
    send(0, "behind", GOOD);
    routes(
        routes ->
            routes
                .from("kafka:" + topic)
                .routeId(route)
                .errorHandler(Veracity.errorHandler("parts"))
                .filter(routes.header("kafka.KEY").isEqualTo("slow"))
                .throwException(new SocketTimeoutException("Read timed out"))
                .end()
                .process(this::deliver));
    context.start();
    awaitCommitted(2);
    assertThat(delivered).hasSize(1);
    assertThat(stored("error_code")).containsExactly("SocketTimeoutException");
  }

  @ParameterizedTest
  @ValueSource(strings = {"veracity:parts", "veracity-validate:parts/part", "direct:guarded"})
  void messageOfAConsumerThatWasNotTakenOverIsKeptAndFailsWithTheFix(String address)
      throws Exception {
    send(0, "k", GOOD);
    List<String> failures = new CopyOnWriteArrayList<>();
    routes(
        routes -> {
          routes
              .from("direct:guarded")
              .errorHandler(Veracity.errorHandler("parts"))
              .to("direct:target");
          routes
              .from("kafka:" + topic + "?autoOffsetReset=earliest")
              .routeId(route)
              .onCompletion()
              .onFailureOnly()
              .process(
                  exchange ->
                      failures.add(exchange.getProperty(Exchange.EXCEPTION_CAUGHT).toString()))
              .end()
              .setHeader("next", routes.constant(address))
              .toD("${header.next}")
              .to("direct:target");
        });
    context.start();
    until(() -> !failures.isEmpty());
    assertThat(failures.get(0)).contains(route, "only through toD or a bean", "errorHandler");
    assertThat(stored("@{header.kafka.KEY}")).containsExactly("k");
    assertThat(delivered).isEmpty();
  }

  @Test
  void routeThatKeepsNothingIsLeftToCamel() throws Exception {
    send(0, "binary", BINARY);
    routes(
        routes -> {
          routes.from("direct:bad").to("veracity:parts");
          routes
              .from("kafka:" + topic + "?autoOffsetReset=earliest&allowManualCommit=true")
              .process(this::deliver);
        });
    context.start();
    until(() -> delivered.size() == 1);
  }

  @Test
  void commitsOfTheRoutesOwnAreRefusedAtStart() throws Exception {
    routes(
        routes ->
            routes
                .from("kafka:" + topic + "?allowManualCommit=true")
                .errorHandler(Veracity.errorHandler("parts"))
                .to("direct:target"));
    assertThatThrownBy(context::start)
        .hasStackTraceContaining("Remove the option allowManualCommit");
  }
}
