package dev.veracity.core.validation;

import static dev.veracity.core.validation.Samples.row;
import static dev.veracity.core.validation.Samples.type;
import static dev.veracity.core.validation.Samples.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.RecordType;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  private static RecordType column(String settings) {
    return type("fields: [{name: a, type: " + settings + "}]");
  }

  private static Respelling survey(RecordType type, String values) {
    SpellingSurvey survey = new SpellingSurvey(type);
    Arrays.stream(values.split(";")).forEach(value -> survey.observe(row("a", value)));
    return survey.result();
  }

  /** The value as it goes on, or ? for an error that asks for a setting, or ! for any other. */
  private static String outcome(RecordType type, Respelling respelling, String value) {
    Row original = row("a", value);
    Row plain = respelling.apply(original);
    List<RecordError> errors =
        verdict(type, plain).withErrors(respelling.errors(original)).errors();
    assertThat(errors).hasSizeLessThan(2);
    if (errors.isEmpty()) {
      return plain.cell(0);
    }
    return errors.get(0).message().matches(".*set the field's (format|decimalMark).*") ? "?" : "!";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "decimal | 1.50;007; 2 ;1.234;1e3 | 1.50;007; 2 ;1.234;1e3",
        "decimal | 1,25;-0,500;1,234;7;1,5E3;n/a | 1.25;-0.500;1.234;7;1.5E3;!",
        "decimal | 1.234,5;2.500;1.234.567;1.23.4 | 1234.5;2500;1234567;!",
        "decimal | 1 234,5;12 345;1 23 | 1234.5;12345;!",
        "decimal | 1,234.5;2,500;0.5;1,25 | 1234.5;2500;0.5;!",
        "decimal | 1,25;2,5;1.5 | 1.25;2.5;!",
        "decimal | 1,25;2,5;1.234 | 1.25;2.5;?",
        "decimal | 1.5;1,5 | 1.5;!",
        "decimal | 1,234;12 | ?;12",
        "decimal | 1,234;1.5 | ?;1.5",
        "decimal, decimalMark: ',' | 1,234;1.234;1.5 | 1.234;1234;!",
        "decimal, decimalMark: '.' | 1,234;1.234;1,5 | 1234;1.234;!",
        "integer | 1,234;1.234;5 | ?;?;5",
        "integer | 1,234,567;1,234;1.5 | 1234567;1234;!",
        "integer | 1.234.567;1.234 | 1234567;1234",
        "integer | 12.0;-3.00;100.0;0.0;70;12.5;.0;1.000;1,0 | 12;-3;100;0;70;!;!;?;!",
        "integer | 12,0;100,00;1.234,0;12,5;1,000 | 12;100;1234;!;?",
        "bigInteger | 1,234.00;2,000;9007199254740993.0 | 1234;2000;9007199254740993",
        "integer | 12.5;3.25;4.0 | !;!;!",
        "integer | 1.000;2.000 | ?;?",
        "integer, decimalMark: '.' | 12.000;3.0;1,000;2.5 | 12;3;1000;!",
        "decimal | 12.0;3.00 | 12.0;3.00",
        "dateTime | 31.01.2021;3.4.2021;30.02.2021 | 2021-01-31;2021-04-03;!",
        "dateTime | 31.01.2021;3.4.2021;03/04/2021;2021-01-01 | 2021-01-31;2021-04-03;!;!",
        "dateTime | 01/31/2021 2:05 PM;03/04/2021 12:00:01 am | 2021-01-31T14:05:00;2021-03-04T00:00:01",
        "dateTime | 31 Jan 2021;1 March 2021 14:05:06.5 +01:00 | 2021-01-31;2021-03-01T14:05:06.5+01:00",
        "dateTime | Jan 31, 2021;Sept 1, 2021 | 2021-01-31;2021-09-01",
        "dateTime | 2021/03/04 | 2021-03-04",
        "dateTime | 03/04/2021;05/06/2021 | ?;?",
        "dateTime | 13/04/2021;04/13/2021;03/04/2021 | ?;?;?",
        "dateTime | 13/04/2021;14/04/2021;04/13/2021 | 2021-04-13;2021-04-14;!",
        "dateTime | 31/01/21 | !",
        "dateTime | 2021-01-31;2021-02-01;31.01.2021 | 2021-01-31;2021-02-01;!",
        "dateTime, format: dd/MM/yyyy | 03/04/2021 | 03/04/2021"
      })
  void columnIsReadInTheSpellingItProves(String settings, String values, String expected) {
    RecordType type = column(settings);
    Respelling respelling = survey(type, values);

    assertThat(Arrays.stream(values.split(";")).map(value -> outcome(type, respelling, value)))
        .containsExactly(expected.split(";"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "decimal | 1.25 | 1,25;1,234;1,234.5;N/A",
        "decimal | 5.125 | 1,25",
        "decimal | 12 | 1,25",
        "integer | 12 | 1,5;1.234;1 234;12.0",
        "dateTime | 2021-01-31 | 31.01.2021;03/04/2021;soon"
      })
  void fewDirtyValuesLeaveAColumnPlain(String type, String usual, String dirty) {
    assertThat(survey(column(type), (usual + ";").repeat(200) + dirty).isPlain()).isTrue();
  }

  @Test
  void strayValueDoesNotSettleAColumnOfAmbiguousOnes() {
    RecordType dates = column("dateTime");
    RecordType numbers = column("decimal");

    assertThat(
            outcome(dates, survey(dates, "01/03/2021;".repeat(200) + "13/01/2021"), "01/03/2021"))
        .isEqualTo("?");
    assertThat(outcome(numbers, survey(numbers, "1,234;".repeat(200) + "1,25"), "1,234"))
        .isEqualTo("?");
  }

  @Test
  void respelledRowKeepsItsText() {
    Row row = survey(column("decimal"), "1,25").apply(row("a,b", "1,25", "2,5"));

    assertThat(row).isEqualTo(row("a,b", "1.25", "2,5"));
    assertThat(row.raw()).isEqualTo("1,25;2,5");
  }

  @Test
  void spellingErrorTakesItsFieldsPlace() {
    RecordType type =
        type(
            "fields: [{name: z}, {name: a, type: decimal}, {name: b}],"
                + " checks: [{code: FREE, expect: 1 = 2}]");
    Row row = row("a", "1,234");

    assertThat(verdict(type, row).withErrors(survey(type, "1,234").errors(row)).errors())
        .extracting(RecordError::field)
        .containsExactly("z", "a", "b", null);
  }
}
