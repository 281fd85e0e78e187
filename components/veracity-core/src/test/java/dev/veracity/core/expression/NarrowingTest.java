package dev.veracity.core.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.JsonNumber;
import dev.veracity.core.message.ValueBody;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NarrowingTest {
  private static final List<Object> VALUES =
      List.of(
          "007",
          "7",
          " 7.0 ",
          "+7",
          "7e0",
          7,
          7L,
          7.0,
          new JsonNumber("70e-1"),
          "700",
          new BigDecimal("7E+2"),
          "-0",
          0,
          "0",
          "1",
          1,
          true,
          "TRUE",
          "yes",
          false,
          "no",
          "",
          "word",
          "note",
          "07",
          new byte[] {7},
          '7',
          Double.NaN,
          "1e999999999",
          "2021-07-01T12:00:00Z",
          "2021-07-01 14:00+02:00",
          Sample.NOW,
          Date.from(Sample.NOW),
          "2021-07-01",
          LocalDate.of(2021, 7, 1),
          List.of(1),
          "[1]");

  @Test
  void equalValuesShareAFingerprint() {
    Expression equal = Sample.parse("payload[0] = payload[1]");
    for (Object a : VALUES) {
      for (Object b : VALUES) {
        if (equal.matches(Sample.of(new ValueBody(List.of(a, b))))) {
          assertThat(Expression.fingerprint(a))
              .as("%s = %s", a, b)
              .isEqualTo(Expression.fingerprint(b));
        }
      }
    }
    assertThat(Stream.of("007", 7.0, "70", "word").map(Expression::fingerprint))
        .containsExactly("7", "7", "70", "word");
  }

  @Test
  void onlyTestsThatEveryMatchPassesAreRequired() {
    Expression expression =
        Sample.parse(
            "state in ('NEW', 'UPDATED') and ('7' = id and @{errorUDR.call id} = 'x') and state = 'NEW'"
                + " and (payload.a = 1 or payload.b = 1) and payload.c not in (1) and payload.d != 1 and payload.e in (1, id)");
    assertThat(expression.requiredValues())
        .isEqualTo(
            Map.of(
                "state",
                List.of("NEW"),
                "id",
                List.of(new BigDecimal(7)),
                "payload.call id",
                List.of("x")));
    assertThat(Sample.parse("id = 1 or id = 2").requiredValues()).isEmpty();
  }

  @Test
  void expressionTellsWhatItReads() {
    Expression expression =
        Sample.parse("metaData.site = header.x and hasError('A') and insert_time < now()");
    assertThat(expression.names())
        .containsExactlyInAnyOrder("mim.site", "header.x", "errors[*].code", "insert_time");
    assertThat(expression.readsBody()).isFalse();
    assertThat(expression.isTimeless()).isFalse();
    assertThat(Stream.of("errorUDR[0]", "body", "output.x").map(Sample::parse))
        .allMatch(Expression::readsBody)
        .allMatch(Expression::isTimeless);
  }

  @Test
  void numbersSortBeforeTimesTextAndEmptyValues() {
    List<Object> sorted =
        Arrays.asList(-1, "9", 9.5, "10", "2021-07-01", Sample.NOW, "1x", "a", null);
    List<Object> values = new ArrayList<>(sorted);
    Collections.reverse(values);
    values.sort(Comparator.comparing(Ordering::sortKey));
    assertThat(values).isEqualTo(sorted);
    assertThat(Ordering.sortKey("")).isEqualTo(Ordering.sortKey(null));
  }
}
