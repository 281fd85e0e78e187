package dev.veracity.core.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.work.Progress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrialTest {
  private static final String FIELDS =
      "fields: [{name: card, masked: true}, {name: price, type: decimal, min: 0}]";
  private static final Caller ADMIN = Caller.trusted("test");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Malmö,1.5",
        "Malmö;1,5\n",
        "Malmö\t1.5",
        "Price,Card\r\n1.5,Malmö",
        " {\n\"card\": \"Malmö\", \"price\": \"1.5\"}",
        "[{\"card\": \"Malmö\", \"price\": \"1.5\"}]"
      })
  void aRowIsReadHoweverItWasPasted(String text) {
    assertThat(tried(ADMIN, FIELDS, text))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row)
                    .containsEntry("passed", true)
                    .containsEntry("output", Map.of("card", "Malmö", "price", "1.5")));
  }

  @Test
  void aRowIsSplitAsItsFileIsButNeedsNoTrailerOrEncoding() {
    String type = FIELDS + ", file: {widths: [5, 3], encoding: IBM037, trailer: END}";

    for (String text : List.of("Malmö1.5", "{\"card\": \"Malmö\", \"price\": \"1.5\"}")) {
      assertThat(tried(ADMIN, type, text).get(0))
          .containsEntry("output", Map.of("card", "Malmö", "price", "1.5"));
    }
  }

  @Test
  void anErrorShowsEvenIfTheProfileLetsItsRowGoOn() {
    Map<String, Object> row = tried(ADMIN, FIELDS + ", onError: {runtime: keep}", "a,-1").get(0);

    assertThat(row).containsEntry("passed", false).containsEntry("handling", "keep");
    assertThat(row.get("errors")).asString().contains("RANGE");
  }

  @Test
  void eachRowHasItsOwnErrors() {
    List<Map<String, Object>> rows = tried(ADMIN, FIELDS, "a,-1\nb,1\nc,1,2");

    assertThat(rows).extracting(row -> row.get("passed")).containsExactly(false, true, false);
    assertThat(rows.toString()).containsSubsequence("RANGE", "MALFORMED");
  }

  @Test
  void aMaskedValueIsNotEchoedNorCopiedByATransform() {
    Caller viewer = Caller.withRoles("vera", Map.of("p", Role.VIEWER));
    String copying = FIELDS + ", transform: [{set: copy, to: payload.card}]";

    assertThat(tried(viewer, copying, "4111,1.5\n4111,1,2").toString())
        .contains("1.5")
        .doesNotContain("4111");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "card,price", "card,price,price\na,1,2"})
  void textWithNoRowIsRefused(String text) {
    assertThatThrownBy(() -> tried(ADMIN, FIELDS, text)).isInstanceOf(UsageException.class);
  }

  @Test
  void aWholeFileIsRefused() {
    assertThatThrownBy(() -> tried(ADMIN, FIELDS, "a,1\n".repeat(101)))
        .hasMessageContaining("at most 100 rows");
  }

  private static List<Map<String, Object>> tried(Caller caller, String type, String text) {
    Profile profile =
        ProfileReader.check("name: p\ntypes: {t: {" + type + "}}", "p.yaml", Functions.builtIn());
    IngestOrder order = new IngestOrder(caller, profile, profile.type("t"), "try", Progress.NONE);
    return Trial.of(order, text, Instant.EPOCH);
  }
}
