package dev.veracity.core.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import java.math.BigDecimal;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValueBodyTest {
  private static final FieldPath N = FieldPath.parse("n");
  private static final Body BODY = new ValueBody(Map.of("n", 1L));

  @Test
  void repairedNumberKeepsItsJavaTypeWhereItFits() {
    assertThat(BODY.with(N, BigDecimal.TEN).get(N)).isEqualTo(10L);
    assertThat(BODY.with(N, new BigDecimal("1.5")).get(N)).isEqualTo(new BigDecimal("1.5"));
    assertThat(BODY.get(N)).isEqualTo(1L);
  }

  @Test
  void newTextOfAMapMustBeJson() {
    assertThat(BODY.withText("{\"n\":2}").get(N)).isEqualTo(2);
    assertThatThrownBy(() -> BODY.withText("n=2")).isInstanceOf(UnchangeableException.class);
    assertThatThrownBy(() -> BODY.withText("[1e9999999999]"))
        .isInstanceOf(UnchangeableException.class);
  }

  @Test
  void wildcardStandsForEachElement() {
    Body body = new ValueBody(Map.of("items", List.of(List.of(1, 2), List.of(3))));

    assertThat(FieldPath.parse("items[*][*]").expand(body))
        .extracting(body::get)
        .containsExactly(1, 2, 3);
    assertThatThrownBy(() -> FieldPath.parse(".")).isInstanceOf(UsageException.class);
  }

  @Test
  void valuesReadAsPlainText() {
    List<Object> values = List.of(new BigDecimal("1E+3"), new Date(0), new byte[] {-1}, Double.NaN);

    assertThat(new ValueBody(values).text())
        .isEqualTo("[1000,\"1970-01-01T00:00:00Z\",\"ff\",\"NaN\"]");
    assertThat(Values.isStorable(values)).isTrue();
    assertThat(Values.isStorable(List.of(new Object()))).isFalse();
  }

  @Test
  void headerIsFoundAndRepairedWhateverItsCase() {
    Message message = new Message(BODY, Map.of("Count", 1));

    assertThat(message.header("COUNT")).isEqualTo(1);
    assertThat(message.withHeader("count", BigDecimal.TEN).headers())
        .isEqualTo(Map.of("Count", 10));
  }
}
