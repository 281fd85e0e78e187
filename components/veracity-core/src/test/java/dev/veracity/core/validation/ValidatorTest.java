package dev.veracity.core.validation;

import static dev.veracity.core.validation.Samples.row;
import static dev.veracity.core.validation.Samples.scope;
import static dev.veracity.core.validation.Samples.type;
import static dev.veracity.core.validation.Samples.verdict;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.profile.RecordType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidatorTest {
  private static String codes(String settings, Object value) {
    RecordType type = type("fields: [{name: a, " + settings + "}]");
    return verdict(type, new ValueBody(Map.of("a", value))).errors().stream()
        .map(RecordError::code)
        .collect(joining());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type: shortText | '  ' | EMPTY",
        "type: integer, allowEmpty: true | '  ' | ''",
        "length: 2 | 😀😀 | ''",
        "length: 2 | abc | LENGTH",
        "pattern: '[A-Z]{2}' | ABC | PATTERN",
        "pattern: '\\pL+' | Åre | ''",
        "values: [NO, 007] | 007 | ''",
        "values: [NO, 007] | 7 | VALUE",
        "type: integer, values: [007] | 7 | ''",
        "type: integer | ' -2147483648 ' | ''",
        "type: integer | 2147483648 | TYPE",
        "type: integer | 12.0 | TYPE",
        "type: bigInteger | 9223372036854775807 | ''",
        "type: bigInteger | 9223372036854775808 | TYPE",
        "type: integer, min: 0, max: 5 | 5 | ''",
        "type: integer, min: 0, max: 5 | -1 | RANGE",
        "type: float | 1.5e10 | ''",
        "type: float | 1e999 | TYPE",
        "type: float | NaN | TYPE",
        "type: decimal | 1e999999999 | TYPE",
        "type: decimal | 1e38 | LENGTH",
        "type: decimal, max: 0.1 | 0.10000000000000000000001 | RANGE",
        "type: decimal, precision: 4, scale: 2 | 099.990 | ''",
        "type: decimal, precision: 4, scale: 2 | 100 | LENGTH",
        "type: decimal, precision: 2, scale: 2 | 0 | ''",
        "type: decimal, scale: 2 | 0.001 | LENGTH",
        "type: decimal, precision: 4 | 123.45 | LENGTH",
        "type: boolean | ' Yes ' | ''",
        "type: boolean | 2 | TYPE",
        "type: guid | {123e4567-E89B-12d3-a456-426614174000} | ''",
        "type: guid | 1-1-1-1-1 | TYPE",
        "type: binary, length: 2 | YWJj | LENGTH",
        "type: document | YWJj | ''",
        "type: image | a picture | TYPE",
        "type: dateTime | 2020-02-29 | ''",
        "type: dateTime | 2021-02-29 | TYPE",
        "type: dateTime | 2021-01-31 14:05 | ''",
        "type: dateTime | 2021-01-31T14:05:00.5+01:00 | ''",
        "type: dateTime | 2021-01-31T14:05:00+0530 | ''",
        "type: dateTime | 2021-01-31T24:00:00 | TYPE",
        "type: dateTime | 2021-01-31x | TYPE",
        "type: dateTime, max: 2021-01-31 | 2021-01-31 23:59:59 | ''",
        "type: dateTime, max: 2021-01-31 | 2021-02-01 | RANGE",
        "type: dateTime, min: 2021-01-31 | 2021-01-31T00:30:00+01:00 | RANGE",
        "type: dateTime, timeZone: Europe/Stockholm | 2021-03-28 02:30:00 | TYPE",
        "type: dateTime, timeZone: Europe/Stockholm | 2021-10-31 02:30:00 | ''",
        "type: dateTime, timeZone: assumeUtc | 2021-03-28 02:30:00 | ''",
        "type: dateTime, timeZone: assumeLocal | 2021-06-01 12:00:00 | ''",
        "type: dateTime, format: dd.MM.yyyy | 30.02.2021 | TYPE",
        "type: dateTime, format: dd.MM.yyyy | 2021-01-31 | TYPE",
        "type: dateTime, format: 'd MMM yy h:mm a' | 5 JAN 21 2:05 pm | ''",
        "type: dateTime, format: yyyy-MM | 2021-12 | ''",
        "type: dateTime, format: yyyy-MM | 2021-13 | TYPE",
        "type: dateTime, format: 'HH:mm', max: '17:00' | 17:01 | RANGE",
        "type: dateTime, format: 'HH:mm', max: '00:00' | 00:01 | RANGE"
      })
  void textIsCheckedByItsFieldsSettings(String settings, String value, String expected) {
    assertThat(codes(settings, value)).isEqualTo(expected);
  }

  @Test
  void shortTextAndBinaryHaveALimitByDefault() {
    assertThat(codes("type: shortText", "x".repeat(4000))).isEmpty();
    assertThat(codes("type: shortText", "x".repeat(4001))).isEqualTo("LENGTH");
    assertThat(codes("type: longText", "x".repeat(4001))).isEmpty();
    assertThat(codes("type: binary", new byte[8001])).isEqualTo("LENGTH");
    assertThat(codes("type: image", new byte[8001])).isEmpty();
  }

  @Test
  void javaValuesAreChecked() {
    Instant noon = Instant.parse("2021-01-31T12:00:00Z");
    for (Object date :
        List.of(
            noon,
            Date.from(noon),
            LocalDate.of(2021, 1, 31),
            noon.atZone(ZoneId.of("Europe/Paris")),
            java.sql.Timestamp.from(noon),
            java.sql.Date.valueOf("2021-01-31"))) {
      assertThat(codes("type: dateTime, format: dd.MM.yyyy, min: 2021-01-30", date)).isEmpty();
      assertThat(codes("type: dateTime, max: 2021-01-29", date)).isEqualTo("RANGE");
    }
    assertThat(codes("type: integer", 12.0)).isEmpty();
    assertThat(codes("type: integer", new BigDecimal("12.5"))).isEqualTo("TYPE");
    assertThat(codes("type: decimal, max: 0.1", 0.1f)).isEmpty();
    assertThat(codes("type: float", Double.NaN)).isEqualTo("TYPE");
    assertThat(codes("type: boolean", true)).isEmpty();
    assertThat(codes("type: guid", new UUID(1, 2))).isEmpty();
    assertThat(codes("type: shortText", List.of("a"))).isEqualTo("TYPE");
  }

  @Test
  void everyErrorIsReportedOncePerFieldWithoutItsValue() {
    RecordType type =
        type(
            "fields: [{name: seconds, type: integer, max: 86400}, {name: price, type: decimal},"
                + " {name: absent}], checks: [{code: A, field: price, expect: payload.price > 0},"
                + " {code: FREE, expect: payload.price > 0}, {code: B, expect: 1 = 2, message: No},"
                + " {code: C, expect: 1 = 1}]");

    assertThat(verdict(type, row("price,seconds", "secret", "99999")).errors())
        .containsExactly(
            new RecordError("seconds", "RANGE", "seconds must be at most 86400"),
            new RecordError("price", "TYPE", "price must be a decimal number"),
            new RecordError("absent", "EMPTY", "absent must have a value"),
            new RecordError(null, "FREE", "It is free"),
            new RecordError(null, "B", "No"));
  }

  @Test
  void rowsWithDifferentHeadersShareAValidator() {
    Validator validator = Validator.of(type("fields: [{name: a, type: integer}]"));

    assertThat(validator.check(scope(row("a,b", "1", "x"))).passed()).isTrue();
    assertThat(validator.check(scope(row("b,a", "1", "x"))).passed()).isFalse();
  }

  @Test
  void errorInAListNamesItsElement() {
    RecordType type = type("fields: [{name: 'o[*].items[*].n', type: integer}, {name: to.city}]");
    String json = "{'o':[{'items':[{'n':1},{'n':1.5},{}]},{'items':[]},{}],'to':{'city':'Rome'}}";

    assertThat(verdict(type, EncodedBody.ofText(json.replace('\'', '"'))).errors())
        .extracting(RecordError::message)
        .containsExactlyInAnyOrder(
            "o[0].items[1].n must be a whole number",
            "o[0].items[2].n must have a value",
            "o[2].items[*].n must have a value");
  }

  @Test
  void transformsRunInOrderOnACopyBeforeTheChecks() {
    RecordType type =
        type(
            "fields: [{name: a, values: [EUR]}, {name: b}], transform:"
                + " [{set: a, to: upperCase(payload.a)}, {set: b, to: payload.a}]");

    Verdict verdict = verdict(type, row("a", "eur"));

    assertThat(verdict.passed()).isTrue();
    assertThat(verdict.output().body()).isEqualTo(row("a,b", "EUR", "EUR"));
  }

  @Test
  void failedTransformIsAnErrorUnlessItsFieldHasOne() {
    String transform = "transform: [{set: a, to: floor(payload.a)}]";

    assertThat(verdict(type("fields: [{name: a}], " + transform), row("a", "x")).errors())
        .containsExactly(
            new RecordError("a", "TRANSFORM", "a could not be set to floor(payload.a)"));
    assertThat(
            verdict(type("fields: [{name: a, type: float}], " + transform), row("a", "x")).errors())
        .extracting(RecordError::code)
        .containsExactly("TYPE");
  }

  @Test
  void adjustToUtcRewritesTheOutput() {
    RecordType type = type("fields: [{name: a, type: dateTime, timeZone: adjustToUtc}]");

    assertThat(Validator.of(type).transforms()).isTrue();
    assertThat(verdict(type, row("a", "2021-01-31T00:30:00+01:00")).output().body())
        .isEqualTo(row("a", "2021-01-30T23:30:00Z"));
    assertThat(verdict(type, row("a", "2021-01-31")).output().body())
        .isEqualTo(row("a", "2021-01-31"));
  }

  @Test
  void messageGoesOnUntouchedWithNoTransforms() {
    Scope scope = scope(row("a", " 1.50 "));

    assertThat(Validator.of(type("fields: [{name: a, type: decimal}]")).check(scope).output())
        .isSameAs(scope.message());
  }

  @Test
  void bodyWithNoFieldsIsMalformedOnlyIfItHasAType() {
    RecordType type = type("fields: [{name: a}, {name: b}]");
    Row malformed = Row.malformed(row("a,b").columns(), "1;2;3");

    assertThat(verdict(type, malformed).errors())
        .extracting(RecordError::toString)
        .containsExactly("MALFORMED: the row's cells don't fit the 2 columns of the header");
    assertThat(verdict(type, EncodedBody.ofText("hello")).errors())
        .extracting(RecordError::code)
        .containsExactly("MALFORMED");
    assertThat(verdict(null, EncodedBody.ofText("hello")).passed()).isTrue();
  }
}
