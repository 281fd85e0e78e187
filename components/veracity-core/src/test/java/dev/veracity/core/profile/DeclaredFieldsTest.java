package dev.veracity.core.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.expression.Functions;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclaredFieldsTest {
  @ParameterizedTest
  @CsvSource({
    "prcie, price",
    "Price, price",
    "itmes[0].sku, items[0].sku",
    "items[2].sk_u, items[2].sku",
    "price,",
    "price.net,",
    "items,",
    "items[0].sku,",
    "colour,",
    "line2,",
    "point.y,"
  })
  void onlyANearMissIsTakenForAnotherField(String written, String meant) {
    DeclaredFields declared =
        new DeclaredFields(List.of("price", "items[*].sku", "line1", "point.x"));

    assertThat(declared.meantBy(written).orElse(null)).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "checks: [{code: FREE, expect: payload.prcie > 0}]",
        "checks: [{code: FREE, field: prcie, expect: payload.price > 0}]",
        "transform: [{set: prcie, to: trim(payload.price)}]",
        "transform: [{set: price, to: trim(payload.prcie)}]"
      })
  void profileWithAMistypedFieldIsRefusedWithTheLine(String setting) {
    String yaml = "name: p\ntypes:\n  t:\n    fields: [{name: price}]\n    " + setting + "\n";

    assertThatThrownBy(() -> ProfileReader.check(yaml, "p.yaml", Functions.builtIn()))
        .hasMessageStartingWith("p.yaml, line 5: the type has no field prcie. Did you mean price?");
  }
}
