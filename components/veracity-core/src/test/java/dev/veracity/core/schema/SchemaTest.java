package dev.veracity.core.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.report.SchemaPage;
import dev.veracity.core.validation.Validator;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '#',
      value = {
        "name: a # {`a`: `x`, `b`: 1} # {`b`: 1}",
        "name: a, length: 2 # {`a`: `xx`} # {`a`: `xxx`}",
        "name: a, type: longText # {`a`: `x`} # {`a`: ``}",
        "name: a, pattern: x|y # {`a`: `y`} # {`a`: `xy`}",
        "name: a, pattern: `(?i)x` # {`a`: `X`} # {`a`: null}",
        "name: a, values: [NO, 007], allowEmpty: true # {`a`: ``} # {`a`: `7`}",
        "name: a, type: integer # {`a`: 5} # {`a`: 3000000000}",
        "name: a, type: bigInteger, allowEmpty: true # {`a`: null} # {`a`: 1.5}",
        "name: a, type: integer, values: [1, 2] # {`a`: 2} # {`a`: 3}",
        "name: a, type: decimal, min: 0, max: 1.5 # {`a`: 1.5} # {`a`: 1.51}",
        "name: a, type: boolean # {`a`: false} # {`a`: 2}",
        "name: a, type: dateTime # {`a`: `2021-01-31 14:05`} # {`a`: `31.01.2021`}",
        "name: a, type: dateTime, format: dd.MM.yyyy # {`a`: `31.01.2021`} # {`a`: ``}",
        "name: a, type: guid # {`a`: `123e4567-e89b-12d3-a456-426614174000`} # {`a`: `123`}",
        "name: a, type: image # {`a`: `AAAA`} # {`a`: 5}",
        "name: a, json: true # {`a`: [1]} # {`a`: null}",
        "name: a, jsonSchema: {required: [b]} # {`a`: {`b`: 1}} # {`a`: {`c`: 1}}",
        "name: a, type: integer, phase: export, outputFormat: `0.0` # {`a`: 1} # {`a`: `x`}",
        "name: a.b # {`a`: {`b`: `x`}} # {`a`: {}}",
        "name: a.b, allowEmpty: true, length: 1 # {`a`: null} # {`a`: {`b`: `xx`}}",
        "name: `a[*].b`, type: float # {`a`: []} # {`a`: [{`b`: 1}, {}]}",
        "name: `a[1]`, type: integer # {`a`: [`x`, 1]} # {`a`: [1]}"
      })
  void theSchemaAndTheProfileAgree(String field, String good, String bad) throws IOException {
    Profile profile = profile("types: {t: {fields: [{" + field + "}]}}");

    assertThat(new boolean[] {fitsSchema(profile, good), passes(profile, good)}).containsOnly(true);
    assertThat(new boolean[] {fitsSchema(profile, bad), passes(profile, bad)}).containsOnly(false);
  }

  @Test
  void severalTypesAreAlternatives() throws IOException {
    Profile profile = profile("types: {t: {fields: [{name: a}]}, u: {fields: [{name: b}]}}");

    assertThat(fitsSchema(profile, "{`b`: `x`}")).isTrue();
    assertThat(fitsSchema(profile, "{`c`: `x`}")).isFalse();
    assertThat(JsonSchema.of(profile, "u")).containsEntry("title", "p: u");
  }

  @Test
  void thePageHasEverySettingAndKeepsTextAsText() {
    Profile profile =
        profile(
            "retention: {reprocessed: 30d}\ntypes: {t: {"
                + "fields: [{name: <i>, key: true, pattern: 100%}, {name: at, type: dateTime,"
                + " timeZone: assumeLocal}], transform: [{set: at, to: now()}],"
                + " checks: [{code: OLD, expect: payload.at < now(), message: too new}]}}");

    assertThat(SchemaPage.of(profile, null))
        .contains("&lt;i&gt;", ">key<", "matches 100%", "time zone: assumeLocal", ">now()<")
        .contains("payload.at &lt; now()", "too new", "reprocessed: 30d")
        .doesNotContain("<i>");
  }

  @Test
  void thePageSaysWhenRowsAreCheckedAndWhatBecomesOfThem() {
    Profile profile =
        profile(
            "duplicateFiles: {within: 7d}\ntypes: {t: {fields: [{name: a, system: true},"
                + " {name: b, jsonSchema: {type: object}, phase: both},"
                + " {name: c, type: boolean, outputFormat: 1/0}], onError: {export: remove},"
                + " emptyRows: fail, duplicates: {by: row}, success: {minRows: 5}}}");

    assertThat(SchemaPage.of(profile, null))
        .contains(">system<", "JSON that fits {\"type\":\"object\"}", "phase: both", "as 1/0")
        .contains("export: remove", "Empty rows", "by: row", "minRows: 5", "within: 7d");
  }

  private static Profile profile(String settings) {
    return ProfileReader.check("name: p\n" + quoted(settings), "p.yaml", Functions.builtIn());
  }

  private static boolean fitsSchema(Profile profile, String record) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
        .getSchema(Json.write(JsonSchema.of(profile, null)))
        .validate(new ObjectMapper().readTree(quoted(record)))
        .isEmpty();
  }

  private static boolean passes(Profile profile, String record) throws IOException {
    Message message = new Message(new ValueBody(Json.parse(quoted(record))), Map.of());
    return Validator.of(profile.type("t")).check(Scope.of(message, Instant.EPOCH)).passed();
  }

  private static String quoted(String text) {
    return text.replace('`', '"');
  }
}
