package dev.veracity.core.validation;

import static dev.veracity.core.validation.Samples.row;
import static dev.veracity.core.validation.Samples.type;
import static dev.veracity.core.validation.Samples.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.RecordType;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhasesAndFormatsTest {
  private static final String SIZED =
      "jsonSchema: {type: object, required: [size], properties: {size: {$ref: '#/definitions/s'}},"
          + " definitions: {s: {type: number, maximum: 1.5}}}";

  private static Verdict of(String field, String value) {
    return verdict(type("fields: [{name: a, " + field + "}]"), row("a", value));
  }

  @Test
  void jsonFieldTakesOnlyOneWholeJsonValue() {
    assertThat(of("json: true", "{\"x\": [1]}").passed()).isTrue();
    for (String bad : List.of("{x: 1}", "{} {}", "[1,", "[".repeat(3000))) {
      assertThat(of("json: true", bad).errors())
          .extracting(RecordError::code)
          .containsExactly("JSON");
    }
  }

  @Test
  void schemaErrorNamesThePlaceButNoValueAndNothingOfAMaskedField() {
    assertThat(of(SIZED, "{\"size\": 1.5}").passed()).isTrue();
    assertThat(of(SIZED, "{\"size\": 77}").errors().get(0).message())
        .isEqualTo("a must fit its JSON Schema: $.size breaks 'maximum'");
    assertThat(of(SIZED, "{}").errors().get(0).message()).endsWith("$ lacks size");
    assertThat(of("masked: true, " + SIZED, "{\"size\": 77}").errors().get(0).message())
        .isEqualTo("a must fit its JSON Schema");
  }

  @Test
  void schemaErrorNamesOnlyTheMembersThatTheSchemaHas() {
    String field =
        "jsonSchema: {properties: {a: {items: {properties: {phones:"
            + " {additionalProperties: {type: string}}}}}}}";
    assertThat(of(field, "{\"a\": [{\"phones\": {\"+4670123\": 1}}]}").errors().get(0).message())
        .endsWith("$.a[0].phones.* breaks 'type'");
  }

  @Test
  void schemaMayBeJsonTextAndChecksNestedValuesToo() {
    RecordType type = type("fields: [{name: a, jsonSchema: '{\"minItems\": 2}'}]");
    assertThat(verdict(type, EncodedBody.ofText("{\"a\": [1, 2]}")).passed()).isTrue();
    assertThat(verdict(type, EncodedBody.ofText("{\"a\": [1]}")).passed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pattern: P | \"N\" | $ breaks 'pattern'",
        "propertyNames: {pattern: P} | {\"N\": 1} | $.* breaks 'propertyNames'",
        "patternProperties: {P: {type: number}}, additionalProperties: false | {\"N\": 1}"
            + " | $ breaks 'additionalProperties'",
        "patternProperties: {P: true}, additionalProperties: {type: string} | {\"N\": 1}"
            + " | breaks 'type'"
      })
  @Timeout(60)
  void patternsInASchemaDoNotBacktrack(String keywords, String value, String fault) {
    for (String draft :
        List.of(
            "",
            "$schema: 'http://json-schema.org/draft-06/schema#', ",
            "$schema: 'https://json-schema.org/draft/2019-09/schema', ")) {
      String field =
          "jsonSchema: {" + draft + keywords.replaceAll("\\bP\\b", "'^(.*a){25}\\$'") + "}";
      assertThat(of(field, value.replace("N", "a".repeat(100))).passed()).isTrue();
      assertThat(of(field, value.replace("N", "a".repeat(100) + "!")).errors().get(0).message())
          .endsWith(fault);
    }
  }

  @Test
  void memberIsCheckedByEachPatternThatItsNameContains() {
    String field =
        "jsonSchema: {properties: {id: true}, additionalProperties: false,"
            + " patternProperties: {x: {minimum: 1}, y: {maximum: 2}}}";
    assertThat(of(field, "{\"id\": 0, \"ax\": 3, \"xy\": 2}").passed()).isTrue();
    assertThat(of(field, "{\"xy\": 3}").errors().get(0).message()).endsWith("$.* breaks 'maximum'");
  }

  @Test
  void noSchemaIsEverFetched() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.close();
        });
    server.start();
    try {
      String url = "'http://127.0.0.1:" + server.getAddress().getPort() + "/s.json'";
      for (String schema :
          List.of(
              "{$ref: " + url + "}",
              "{$id: " + url + ", items: {$ref: 'other.json'}}",
              "{id: " + url + ", $id: " + url + ", items: {$ref: '#/missing'}}",
              "{$schema: " + url + "}")) {
        assertThatThrownBy(() -> of("jsonSchema: " + schema, "[1]"))
            .isInstanceOf(UsageException.class)
            .hasMessageContaining("jsonSchema");
      }
      assertThat(of("jsonSchema: {$id: " + url + ", items: {$ref: '#'}}", "[[]]").passed())
          .isTrue();
      assertThat(requests).hasValue(0);
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type: decimal, outputFormat: \"#,##0.00\" | 1234.565 | 1,234.57",
        "type: integer, outputFormat: \"00000\" | 42 | 00042",
        "type: boolean, outputFormat: 1/0 | no | 0",
        "type: dateTime, outputFormat: dd MMM yyyy | 2021-01-31T23:00:00 | 31 Jan 2021",
        "type: dateTime, timeZone: Asia/Tokyo, outputFormat: HH:mmXXX | 2021-01-31T00:00Z | 09:00+09:00"
      })
  void validValueLeavesInItsOutputFormat(String field, String value, String output) {
    assertThat(of(field, value).output().body().text()).isEqualTo(output);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fields: [{name: a, type: dateTime, outputFormat: YYYY-MM-DD}] | day of the year",
        "fields: [{name: a, type: decimal, outputFormat: money}] | not a number format",
        "fields: [{name: a, type: boolean, outputFormat: yes}] | two words",
        "fields: [{name: a, outputFormat: x}] | does not apply",
        "fields: [{name: a, jsonSchema: a.json}] | not JSON",
        "fields: [{name: a, jsonSchema: {$ref: \"#\"}}] | only to itself",
        "fields: [{name: a, jsonSchema: {pattern: \"(\"}}] | not a JSON Schema",
        "fields: [{name: a, jsonSchema: {items: {pattern: \"(?=a)\"}}}] | no look-around",
        "fields: [{name: a}], duplicates: {by: key} | has no key",
        "fields: [{name: a}], onError: {export: drop} | removeAndCount",
        "fields: [{name: a}], success: {maxErrorPercent: 101} | not a percentage"
      })
  void wrongSettingIsRefusedAtLoad(String settings, String cause) {
    assertThatThrownBy(() -> type(settings))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("line 1")
        .hasMessageContaining(cause);
  }

  @Test
  void timeIsAdjustedToUtcOnceWhateverItsPhasesAndFormat() {
    TimeZone machine = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("Europe/Stockholm"));
    try {
      String field = "type: dateTime, format: yyyy-MM-dd HH:mm, timeZone: adjustToUtc, phase: both";
      // 02:30 is a time that Stockholm skips on that day.
      assertThat(of(field, "2021-03-28 04:30").passed()).isTrue();
      assertThat(of(field, "2021-03-28 04:30").output().body().text())
          .isEqualTo("2021-03-28 02:30");
      assertThat(of(field + ", outputFormat: HH:mm", "2021-03-28 04:30").output().body().text())
          .isEqualTo("02:30");
      assertThat(of(field, "2021-03-28 02:30").errors().get(0).message()).contains("skips");
    } finally {
      TimeZone.setDefault(machine);
    }
  }

  @Test
  @Timeout(120)
  void everyElementOfALongListIsRewrittenAndAllElseStaysAsItWas() {
    RecordType type =
        type(
            "fields: [{name: 'a[*].n', type: decimal, outputFormat: '0.0', allowEmpty: true},"
                + " {name: 'a[*].t', type: dateTime, timeZone: adjustToUtc, allowEmpty: true}]");
    String json =
        "\uFEFF{\"n\": 1, \"a\": ["
            + "{\"n\" :N, \"t\": T}, ".repeat(50_000)
            + "{\"n\":5,\"n\":N,\"t\":T}, {} ]}";
    Body before =
        EncodedBody.ofText(json.replace("T", "\"2021-01-31T14:00:00+02:00\"").replace("N", "2"));

    String after = verdict(type, before).output().body().text();

    assertThat(after.equals(json.replace("T", "\"2021-01-31T12:00:00Z\"").replace("N", "\"2.0\"")))
        .as(after.substring(after.length() - 200))
        .isTrue();
  }

  @Test
  void recordListsOnlyTheFirstErrorsOfALongList() {
    RecordType type = type("fields: [{name: 'a[*]', type: integer}, {name: b}]");
    assertThat(
            verdict(type, EncodedBody.ofText("{\"a\": [" + "true,".repeat(999) + "1]}")).errors())
        .extracting(RecordError::field)
        .hasSize(101)
        .endsWith("a[99]", "b");
  }

  @Test
  void exportSeesWhatItsTransformsMadeAndHasItsOwnHandling() {
    RecordType type =
        type(
            "fields: [{name: a, type: integer, max: 10, phase: both}, {name: b, phase: export}],"
                + " transform: [{set: a, to: payload.a * 2, phase: export}],"
                + " checks: [{code: EIGHT, expect: payload.a != 8, phase: export}],"
                + " onError: {export: remove}");
    assertThat(verdict(type, row("a,b", "3", "x")).output().body().text()).isEqualTo("6;x");
    Verdict early = verdict(type, row("a,b", "11", ""));
    assertThat(early.handling()).isEqualTo(Handling.QUARANTINE);
    assertThat(early.errors()).extracting(RecordError::code).containsExactly("RANGE");
    assertThat(verdict(type, row("a,b", "6", "x")).handling()).isEqualTo(Handling.REMOVE);
    assertThat(verdict(type, row("a,b", "4", "")).errors())
        .extracting(RecordError::code)
        .containsExactly("EMPTY", "EIGHT");
  }

  @Test
  void keptErrorLeavesItsValueAloneButABodyWithNoFieldsCannotGoOn() {
    RecordType type =
        type("fields: [{name: a, type: integer, outputFormat: '00'}], onError: {runtime: keep}");
    assertThat(verdict(type, row("a", "x")).passed()).isTrue();
    assertThat(verdict(type, row("a", "x")).output().body().text()).isEqualTo("x");
    assertThat(verdict(type, EncodedBody.ofText("x")).handling()).isEqualTo(Handling.QUARANTINE);
    assertThat(type.requiredColumns()).isEmpty();
  }

  @Test
  void systemFieldsAndChildrenMakeNoRowLessEmpty() {
    RecordType type = type("fields: [{name: a}, {name: run, system: true}], emptyRows: remove");
    assertThat(verdict(type, row("a,run", " ", "7")).handling()).isEqualTo(Handling.REMOVE);
    assertThat(verdict(type, EncodedBody.ofText("{\"run\": 7, \"items\": [1]}")).handling())
        .isEqualTo(Handling.REMOVE);
    assertThat(verdict(type, row("a,run,other", "", "7", "x")).handling())
        .isEqualTo(Handling.QUARANTINE);
  }
}
