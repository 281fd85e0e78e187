package dev.veracity.core.profile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.FieldPath;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileReaderTest {
  private static final String FIELDS = "name: p\ntypes:\n  t:\n    fields:\n      - {name: id}\n";
  private static final Functions FUNCTIONS = Functions.builtIn();

  @TempDir Path folder;

  private static Profile check(String yaml) {
    return ProfileReader.check(yaml, "p.yaml", FUNCTIONS);
  }

  private static void assertRefused(String yaml, String... parts) {
    assertThatThrownBy(() -> check(yaml))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void exampleInTheManualLoadsAndIsRestored() throws IOException {
    String manual = Files.readString(Path.of("../../docs/profiles.md"));
    Profile checked = check(manual.split("```(yaml)?")[1]);

    Profile profile = ProfileReader.restore(checked.source(), FUNCTIONS);

    assertThat(profile.name()).isEqualTo("calls");
    assertThat(profile.mims()).containsOnlyKeys("Source Filename");
    assertThat(profile.errorCodes()).containsOnlyKeys("FREE_ROAMING");
    assertThat(profile.type("call").fields()).hasSize(8);
    assertThat(profile.type("call").lookupFields()).containsExactly(FieldPath.parse("call_id"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{name: a, alowEmpty: true} | Did you mean allowEmpty?",
        "{nmae: a} | Did you mean name?",
        "{name: a, hidden: true} | is not a setting",
        "{type: integer} | is missing",
        "{name: a, type: datetime} | Did you mean dateTime?",
        "{name: a, type: [x]} | Use one of: shortText",
        "{name: a, key: maybe} | must be true or false",
        "{name: a, length: 0} | a whole number from 1",
        "{name: a, length: 99999999999} | a whole number from 1",
        "{name: a, values: []} | one or more values",
        "{name: a, values: [[x]]} | a single value",
        "{name: a, pattern: } | not empty",
        "{name: a, pattern: '(a'} | RE2 syntax",
        "{name: a, pattern: '((a{999}){999}){999}'} | too large",
        "{name: a, type: integer, pattern: x} | does not apply to the type integer",
        "{name: a, min: 1} | set type to one of: integer",
        "{name: a, type: integer, min: 2, max: 1} | min 2 is above max 1",
        "{name: a, type: integer, min: x} | is not a number",
        "{name: a, type: integer, values: [1, x]} | is not a number",
        "{name: a, type: decimal, precision: 2, scale: 3} | Raise precision",
        "{name: a, type: decimal, decimalMark: comma} | with the quotes",
        "{name: a, type: dateTime, min: soon} | is not a date",
        "{name: a, type: dateTime, format: YYYY-MM-DD} | day of the year",
        "{name: a, type: dateTime, format: YYYY-MM-dd} | calendar year",
        "{name: a, type: dateTime, format: yyyy-mm-dd} | m the minute",
        "{name: a, type: dateTime, format: 'yyyy-MM-dd hh:mm'} | 24-hour clock",
        "{name: a, type: dateTime, format: yyyy-MM-ddTHH} | is not a date format",
        "{name: a, type: dateTime, timeZone: Mars} | is not a time zone",
        "{name: 'a[*]', key: true} | has many values",
        "{name: id} | declared twice",
        "{name: a, name: b} | already set on line 6",
        "{name: !!java.io.File x} | tags",
        "{name: a, pattern: [A-Z]{2}} | single quotes",
        "a | must be a map"
      })
  void wrongFieldIsRefusedWithItsLineAndFix(String field, String expected) {
    assertRefused(FIELDS + "      - " + field, "p.yaml, line 6: ", expected);
  }

  @Test
  void wrongExpressionsNameTheirLine() {
    assertRefused("name: p\nmims:\n  A: uper(body)", "line 3", "uper");
    assertRefused(FIELDS + "    checks:\n      - {code: X, expect: '1 +'}", "line 7", "position");
    assertRefused(FIELDS + "    transform:\n      - {set: mim.a, to: 1}", "line 7", "can be set");
  }

  @Test
  void textThatIsNoProfileIsRefused() {
    assertRefused("", "line 1", "empty");
    assertRefused("a,b\n1,2", "must be a map");
    assertRefused("name: a\n---\nname: b", "line 2");
    assertRefused("name: a\u0000", "p.yaml is not YAML");
    assertRefused("name: my calls", "line 1", "letters, digits");
    assertRefused(FIELDS.replace(" t:", " a/b:"), "line 3", "can't name a type");
    assertRefused("name: " + "[".repeat(50) + "]".repeat(50), "levels");
  }

  @Test
  void aliasesAreBounded() {
    StringBuilder yaml = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 12; i++) {
      yaml.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n");
    }
    assertRefused(yaml.toString(), "fewer aliases");
    assertRefused("name: &a [*a]", "fewer aliases");
  }

  @Test
  void fieldsShareSettingsThroughAliases() {
    Profile profile =
        check(FIELDS + "      - &m {name: a, type: decimal, scale: 2}\n      - {<<: *m, name: b}");

    assertThat(profile.type("t").fields().get(2))
        .extracting(Field::name, Field::scale)
        .containsExactly("b", 2);
  }

  @Test
  void valuesStayAsWritten() {
    Profile profile =
        check(FIELDS + "      - {name: no, values: [NO, ON, 007, 1.50, 2021-01-01, null, True]}");

    assertThat(profile.type("t").fields().get(1).values())
        .containsExactly("NO", "ON", "007", "1.50", "2021-01-01", "null", "True");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void fileWithByteOrderMarkIsRead(String charset) throws IOException {
    Path file = folder.resolve("p.yaml");
    Files.writeString(file, "\ufeffname: försäljning\r\n", Charset.forName(charset));

    assertThat(ProfileReader.read(file, FUNCTIONS).name()).isEqualTo("försäljning");
  }

  @Test
  void fileThatCannotBeReadIsNamed() throws IOException {
    Path latin = Files.writeString(folder.resolve("latin.yaml"), "name: café\n", ISO_8859_1);

    assertThatThrownBy(() -> ProfileReader.text(latin)).hasMessageContaining("as UTF-8");
    assertThatThrownBy(() -> ProfileReader.text(folder)).hasMessageContaining("can't be read");
    assertThatThrownBy(() -> ProfileReader.text(folder.resolve("no.yaml")))
        .hasMessageContaining("no.yaml does not exist");
  }

  @Test
  void typeMayBeLeftOutOnlyWhereThereIsNoChoice() {
    Profile two = check(FIELDS + "  u:\n    fields: [{name: a}]");

    assertThat(check(FIELDS).typeOrOnly(null).name()).isEqualTo("t");
    assertThat(Profile.bare("007").typeOrOnly(null)).isNull();
    assertThatThrownBy(() -> two.typeOrOnly(null)).hasMessageContaining("t, u");
    assertThatThrownBy(() -> two.typeOrOnly("v")).hasMessageContaining("t, u");
  }

  @Test
  void bareProfileHasAValidSource() {
    assertThat(check(Profile.bare("-").source()).name()).isEqualTo("-");
    assertThatThrownBy(() -> Profile.bare("a\"b")).isInstanceOf(UsageException.class);
  }

  @Test
  void exceptionGetsTheCodeOfItsClosestMappedClass() {
    Profile profile = check("name: p\nexceptions: {java.io.IOException: IO, Exception: OTHER}");
    Exception cycle = new IllegalStateException();
    cycle.initCause(new RuntimeException(cycle));

    assertThat(profile.errorCodeOf(new UncheckedIOException(new FileNotFoundException())))
        .isEqualTo("IO");
    assertThat(profile.errorCodeOf(cycle)).isEqualTo("OTHER");
    assertThat(profile.errorCodeOf(new AssertionError() {})).isEqualTo("AssertionError");
  }

  @Test
  void keptHeadersMatchInAnyCase() {
    assertThat(check("name: p\nkeepHeaders: [Cookie]").keepHeaders().contains("COOKIE")).isTrue();
  }
}
