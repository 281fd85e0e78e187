package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.Operations;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.store.Store;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A record that a route's error handler captured, in a profile with no file. */
class RouteRecordsTest extends CommandTest {
  @BeforeEach
  void capture() {
    Clock clock = Clock.systemUTC();
    Store store = JdbcStore.open(StoreSettings.home(folder.resolve("home")), clock);
    try (Operations operations = Operations.open(store, Functions.builtIn(), clock)) {
      Source source = new Source("orders", InputType.UDR, null, "checkout", "", true);
      Failure failure = Failure.of(List.of(new RecordError(null, "TIMEOUT", "No answer")));
      Message message = new Message(new ValueBody("two lamps"), Map.of());
      operations
          .capture()
          .keep(
              new Intake(operations.profiles().forCapture("orders"), source),
              new Reject(message, failure, 0, 0, Map.of()),
              null);
    }
  }

  @Test
  void bodyWithNoFieldsIsShownWhole() {
    assertThat(run("search", "orders").lines()).endsWith("1 NEW TIMEOUT two lamps");
    assertThat(run("show", "1").lines()).contains("TIMEOUT No answer", "body two lamps");
  }

  @Test
  void waitsForItsRouteUnlessSentToTheCollectors() {
    assertThat(run("reprocess", "orders", "--all").err)
        .contains("1 released record will re-enter the route")
        .doesNotContain("veracity collect");
    Run collect = run("collect", "orders", "--out", path("none.jsonl"));
    assertThat(collect.lines()).contains("delivered 0");
    assertThat(collect.err).contains("--to-collectors");

    run("recall", "orders", "--all").exits(0);
    run("reprocess", "orders", "--all", "--to-collectors").exits(0);

    assertThat(run("collect", "orders", "--out", path("one.jsonl")).lines())
        .contains("delivered 1");
  }
}
