package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The rules that span rows, in a user's own route. */
class ValidateRulesTest extends ComponentFixture {
  private static final String ACROSS = "    duplicates: {by: keyAcrossRuns, action: remove}";

  private void startWith(String settings) throws Exception {
    Path profile =
        Files.writeString(
            folder.resolve("orders.yaml"),
            "name: orders\ntypes:\n  order:\n    fields: [{name: id, type: integer, key: true, min: 0}]\n"
                + settings);
    String file = "?profile=file:" + profile;
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from(inbox()).split().tokenize("\n").streaming().to("direct:row");
          routes.from("direct:one").routeId("one").to("direct:row");
          routes.from("veracity:orders" + file + "&output=original&delay=10").to("direct:row");
          routes
              .from("direct:row")
              .to("veracity-validate:orders/order" + file)
              .to("veracity-validate:orders/order" + file)
              .process(this::flaky)
              .to("mock:out");
        });
    broken = false;
  }

  private static String order(int id) {
    return "{\"id\":" + id + "}";
  }

  private static String orders(int... ids) {
    return Arrays.stream(ids).mapToObj(ValidateRulesTest::order).collect(Collectors.joining("\n"));
  }

  @Test
  void keyLeavesOnceAcrossFilesAndMessages() throws Exception {
    startWith(ACROSS);
    assertThat(read("a", orders(1, 2, 1))).isTrue();
    assertThat(read("b", orders(2, 3))).isTrue();
    template.sendBody("direct:one", order(3));
    template.sendBody("direct:one", order(4));
    template.sendBody("direct:one", order(4));
    assertThat(received("mock:out")).containsExactly(order(1), order(2), order(3), order(4));
    assertThat(records()).isEmpty();
  }

  @Test
  void rowThatFailedFurtherOnIsNoDuplicateOfItself() throws Exception {
    startWith(ACROSS);
    broken = true;
    assertThat(read("a", orders(1))).isTrue();
    template.sendBody("direct:one", order(2));
    template.sendBody("direct:one", order(2));
    broken = false;
    replay(InputType.UDR);
    assertThat(received("mock:out")).containsExactlyInAnyOrder(order(1), order(2));
    assertThat(records())
        .extracting(record -> record.status().state())
        .containsExactly(State.REPROCESSED, State.REPROCESSED, State.PRE_DELETE);
  }

  @Test
  void fileThatMissesItsCriteriaLeavesNoRecordsAndNoKeys() throws Exception {
    startWith(ACROSS + "\n    success: {maxErrorPercent: 40}");
    assertThat(read("a", orders(1, -1))).isTrue();
    assertThat(only(InputType.BATCH).status().errorCode()).isEqualTo("CRITERIA_MISSED");
    assertThat(records()).isEmpty();
    assertThat(read("b", orders(1, 2, -1))).isTrue();
    assertThat(received("mock:out")).containsExactly(order(1), order(1), order(2));
    assertThat(records()).hasSize(1);
  }

  @Test
  void failingRowCancelsItsFileAndAMessageWithNoFileIsQuarantined() throws Exception {
    startWith("    onError: {runtime: fail}");
    assertThat(read("a", orders(1, -1, 2))).isTrue();
    assertThat(only(InputType.BATCH).errors().get(0).message()).contains("Row 2");
    template.sendBody("direct:one", order(-5));
    assertThat(record().status().errorCode()).isEqualTo("RANGE");
    assertThat(received("mock:out")).containsExactly(order(1));
  }

  @Test
  void fileWithAKnownChecksumIsCancelledBeforeAnyRowLeaves() throws Exception {
    startWith("duplicateFiles: {within: 1h}");
    assertThat(read("a", orders(1, 2))).isTrue();
    assertThat(read("b", orders(1, 2))).isTrue();
    assertThat(only(InputType.BATCH).status().errorCode()).isEqualTo("DUPLICATE_BATCH");
    assertThat(received("mock:out")).hasSize(2);
  }
}
