package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import org.apache.camel.builder.AggregationStrategies;
import org.junit.jupiter.api.Test;

/** Routes that fetch data on their way. A message with no body is what a timer sends. */
class FetchTest extends ComponentFixture {
  private volatile boolean fetches = true;
  private volatile boolean ready = true;

  private void startFetching(String source) throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .validate(exchange -> ready)
              .filter(exchange -> fetches)
              .pollEnrich(source, 10_000)
              .convertBodyTo(String.class)
              .process(this::flaky)
              .to("mock:out");
        });
  }

  @Test
  void fetchedFileIsTheRecordAndItsReplayFetchesNoOther() throws Exception {
    drop("a.txt", "first".getBytes(UTF_8));
    startFetching(inbox());
    template.sendBodyAndHeader("direct:in", null, "tick", 1);
    assertThat(payloads()).containsExactly("first");
    drop("b.txt", "second".getBytes(UTF_8));
    replay(InputType.UDR);
    assertThat(record().status().attempts()).isEqualTo(1);

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:out")).containsExactly("first");
    assertThat(getMockEndpoint("mock:out").getExchanges().get(0).getMessage().getHeaders())
        .containsEntry("CamelFileName", "a.txt");
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    assertThat(folder.resolve("in/b.txt")).exists();
  }

  @Test
  void replayThatPassesTheFetchByDeliversNothing() throws Exception {
    startFetching("seda:data");
    template.sendBody("seda:data", "first");
    template.sendBody("direct:in", null);

    fetches = false;
    replay(InputType.UDR);

    assertThat(record().status().state()).isEqualTo(State.NEW);
  }

  @Test
  void whatAReplayFetchesAndFailsOnIsKept() throws Exception {
    startFetching("seda:data");
    ready = false;
    template.sendBody("direct:in", null);
    template.sendBody("seda:data", "first");

    ready = true;
    replay(InputType.UDR);

    assertThat(payloads()).containsExactly(null, "first");
  }

  @Test
  void whatWasFetchedForAMessageWithABodyIsARecordOfItsOwn() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .pollEnrich("seda:data", 10_000, AggregationStrategies.useOriginal())
              .process(this::flaky);
        });
    template.sendBody("seda:data", "attachment");

    template.sendBody("direct:in", "order");

    assertThat(payloads()).containsExactly("attachment", "order");
  }

  @Test
  void fileThatIsOnlyLookedUpIsNoRecord() throws Exception {
    drop("rates.txt", "rates".getBytes(UTF_8));
    startFetching("file:" + folder.resolve("in") + "?initialDelay=0&noop=true&idempotent=false");

    template.sendBody("direct:in", "order");

    assertThat(payloads()).containsExactly("order");
  }
}
