package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.record.Destination;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One message that goes several ways. */
class BranchesTest extends ComponentFixture {
  private static void rowsRoute(RouteBuilder routes) {
    routes
        .from("direct:rows")
        .unmarshal(new CsvDataFormat().setUseOrderedMaps(true))
        .split(routes.body())
        .to("veracity-validate:orders/order")
        .to("mock:rows");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void fileEntersItsFirstRouteWhereverItFailed(boolean inCalledRoute) throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from(inbox())
              .routeId("orders")
              .to("mock:entered")
              .process(inCalledRoute ? exchange -> {} : this::flaky)
              .to("direct:save");
          routes.from("direct:save").process(this::flaky).to("file:" + folder.resolve("out"));
        });
    assertThat(read("a.txt", "text")).isTrue();
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.NEW);

    broken = false;
    replay(InputType.UDR);

    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    assertThat(folder.resolve("out/a.txt")).hasBinaryContent("text".getBytes(UTF_8));
    assertThat(received("mock:entered")).hasSize(3);
  }

  @Test
  void wholeFilesWithEqualBytesEachArrive() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).process(this::flaky).to("file:" + folder.resolve("out"));
        });
    read("monday.txt", "no orders");
    read("tuesday.txt", "no orders");

    broken = false;
    replay(InputType.UDR);

    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("monday.txt", "tuesday.txt");
  }

  @Test
  void branchThatFailsEndsItsCallerWhoseReplayRunsEachStepOnce() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from(inbox())
              .multicast((first, next) -> next)
              .to("direct:archive", "direct:rows")
              .end()
              .to("mock:after");
          routes.from("direct:archive").process(this::flaky).to("mock:archive");
          rowsRoute(routes);
        });
    assertThat(read("a.csv", "id,price\n1,x\n2,2\n")).isTrue();

    broken = false;
    replay(InputType.UDR);

    assertThat(payloads()).hasSize(2).contains(Map.of("id", "1", "price", "x"));
    assertThat(List.of("mock:archive", "mock:rows", "mock:after"))
        .allSatisfy(mock -> assertThat(received(mock)).hasSize(1));
  }

  @Test
  void wireTapThatFailsIsReplayedWithoutItsSender() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .wireTap("direct:audit")
              .process(exchange -> await().pollInSameThread().until(() -> records().size() == 1))
              .to("mock:out");
          routes.from("direct:audit").process(this::flaky).to("mock:audit");
        });
    template.sendBody("direct:in", "x");

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:audit")).containsExactly("x");
    assertThat(received("mock:out")).containsExactly("x");
  }

  @Test
  void aggregateThatFailsInACalledRouteGoesToTheCollectors() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .aggregate(routes.constant(1), AggregationStrategies.string("+"))
              .completionSize(2)
              .transform(routes.body().append("!"))
              .to("direct:called");
          routes.from("direct:called").process(this::flaky);
        });
    template.sendBody("direct:in", "a");
    template.sendBody("direct:in", "b");

    await().untilAsserted(() -> assertThat(payloads()).containsExactly("a+b"));
    assertThat(record().source().home()).isEqualTo(Destination.COLLECTORS);
  }

  @Test
  void fileThatIsKeptForItsOwnRouteGivesItsRowsOnlyWhenReplayed() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).multicast().process(this::flaky).to("direct:rows");
          rowsRoute(routes);
        });

    assertThat(read("a.csv", "id,price\n1,x\n2,2\n")).isTrue();
    assertThat(records()).hasSize(1);
    broken = false;
    replay(InputType.UDR);

    assertThat(records()).hasSize(2);
    assertThat(received("mock:rows")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"direct:whole", "direct:parts"})
  void differentMessagesFromOnePositionAreEachStoredOnce(String route) throws Exception {
    start(
        routes -> {
          routes.from(inbox()).convertBodyTo(String.class).to(route);
          routes.from("direct:parts").split().tokenize(",").to("direct:whole");
          routes
              .from("direct:whole")
              .loop(3)
              .setBody()
              .exchangeProperty(Exchange.LOOP_INDEX)
              .to("veracity:orders")
              .to("veracity:orders");
        });

    assertThat(read("a.txt", "a")).isTrue();
    assertThat(read("a.txt", "a")).isTrue();

    assertThat(payloads()).containsExactlyInAnyOrder(0, 1, 2);
    assertThat(operations().reconciliation().of(TESTER, "orders", "a.txt", 1).get(0))
        .containsEntry("read", 3L)
        .containsEntry("difference", 0L);
  }

  @Test
  void branchesOfARowAreEachChecked() throws Exception {
    List<Map<String, String>> bodies =
        List.of(Map.of("id", "x"), Map.of("id", "y"), Map.of("id", "3", "price", "1"));
    start(
        routes -> {
          routes
              .from(inbox())
              .split()
              .tokenize(",")
              .multicast()
              .to("direct:0", "direct:1", "direct:2");
          for (int i = 0; i < bodies.size(); i++) {
            routes
                .from("direct:" + i)
                .setBody(routes.constant(bodies.get(i)))
                .to("veracity-validate:orders/order")
                .to("mock:out");
          }
        });

    assertThat(read("a.txt", "a")).isTrue();

    assertThat(payloads()).containsExactlyInAnyOrder(bodies.get(0), bodies.get(1));
    assertThat(received("mock:out")).containsExactly(bodies.get(2));
  }

  @Test
  void kafkaHeadersThatWerePassedOnAreNoPosition() throws Exception {
    start(routes -> routes.from("direct:in").to("veracity:orders"));
    Map<String, Object> inherited = Map.of("kafka.TOPIC", "t", "kafka.OFFSET", 7L);

    template.sendBodyAndHeaders("direct:in", "first", inherited);
    template.sendBodyAndHeaders("direct:in", "second", inherited);

    assertThat(payloads()).containsExactly("first", "second");
  }
}
