package dev.veracity.core.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.message.ValueBody;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluationTest {
  private static void assertGives(String example) {
    String[] row = example.split(" → ");
    assertThat(Sample.result(row[0])).as(row[0]).isEqualTo(row[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.a.b → deep",
        "errorUDR.a.b → deep",
        "output.a.b → deep",
        "payload.price → 1.50",
        "payload.items[1].sku → b",
        "payload.items[9].sku → null",
        "@{payload.Unit Price} → 3",
        "@{mim.Source Filename} → calls-2021-07.csv",
        "metaData.site → Oslo",
        "@{header.content-type} → json",
        "header.kafka.OFFSET → 4",
        "body contains 'deep' → true",
        "payload contains 'deep' → true",
        "id → 42",
        "not pending → true",
        "txn_id → null",
        "errors[0].field → price",
        "errors[*].code = 'LATE' → true",
        "errors[1].message → too late"
      })
  void namesReadEachPartOfTheRecord(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.code = '7' → false",
        "payload.code = 7 → true",
        "payload.code != '7' → true",
        "payload.padded = 12.0 → true",
        "payload.price = '1.5' → true",
        "payload.flag = true → true",
        "payload.word = 1 → unknown",
        "payload.blank > 0 → unknown",
        "payload.day = date('2021-01-31T01:00+01:00') → true",
        "insert_time > '2021-07-01' → true",
        "'9' < '10' → true",
        "'9' < '10x' → false",
        "'2021-01-01T03:00+05:00' < '2021-01-01' → true",
        "id <= 42 and id >= 42 and id <> 41 and id == 42 → true",
        "payload.missing != 1 → unknown"
      })
  void textIsConvertedOnlyByTheOtherSide(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.padded between 12 and 13 → true",
        "payload.code not between '8' and '10' → true",
        "id between payload.missing and 1 → false",
        "id between payload.missing and 50 → unknown",
        "payload.word in ('paid', 'free') → true",
        "payload.code in (7.0, 8) → true",
        "payload.code not in ('7') → true",
        "payload.price in ('1.5') → true",
        "payload.word not in (1, 2) → unknown",
        "payload.word in (1, 'free') → true",
        "payload.word like 'f_e%' → true",
        "payload.word not like 'f.e%' → true",
        "payload.word like 'F%' → false",
        "payload.word matches 'fr' → false",
        "payload.code matches payload.regex → true",
        "payload.word not matches '\\d+' → true",
        "payload.word startsWith 'fr' and payload.word endsWith 'ee' → true",
        "payload.word NOT CONTAINS 'x' → true",
        "payload.tags contains 'vip' → true",
        "payload.tags contains 'vi' → false",
        "payload.missing not contains 'x' → unknown",
        "payload.nil is null and payload.missing is null → true",
        "payload.blank is not null → true",
        "payload.blank is empty and payload.none is empty and ' ' is empty → true",
        "payload.word is not empty → true",
        "number(payload.word) is null → true"
      })
  void eachTestHasItsNegation(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "not payload.word > 1 → unknown",
        "payload.word > 1 or true → true",
        "payload.word > 1 or false → unknown",
        "payload.word > 1 and false → false",
        "true and payload.word > 1 → unknown",
        "true or false and false → true",
        "not payload.flag or false → false",
        "not payload.word → unknown"
      })
  void logicHasThreeValues(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.items[*].sku = 'b' → true",
        "payload.items[*].sku != 'b' → true",
        "not payload.items[*].sku = 'b' → false",
        "payload.items[*].qty * payload.items[*].qty = 5 → false",
        "payload.items[*].sku = 'a' and payload.items[*].qty = 5 → true",
        "upperCase(payload.items[*].sku) in ('B') → true",
        "payload.none[*] = 1 → false",
        "payload.tags[*] > 1 → unknown",
        "not payload.items[*].on → false",
        "payload.items[*].qty + 1 → [2,6]",
        "payload.tags[*] + 1 → unknown",
        "max(payload.items[*].qty) < 5 → false"
      })
  void wildcardHoldsForAnyElement(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.1 + 0.2 → 0.3",
        "2 + 3 * 4 - -1 → 15",
        "10 - 4 - 3 → 3",
        "-(payload.padded) / 8 → -1.5",
        "100 / 0.1 → 1000",
        "1 / 3 → 0.3333333333333333333333333333333333",
        "1234567890123456789012345678901234567891 / 2 → 617283945061728394506172839450617283945.5",
        "1 / 0 → unknown",
        "payload.nil + 1 → unknown",
        "payload.huge + 1 → unknown",
        "1e900 * 1e900 → unknown"
      })
  void arithmeticIsExact(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "floor(-3.2) → -4",
        "ceil(3.2) → 4",
        "round(2.5) → 3",
        "round(-2.5) → -3",
        "round('0.052000000000000005', 3) → 0.052",
        "round(1.5, 999999999999) → 1.5",
        "round(1250, -2) → 1300",
        "round(1250, -999999999) → 0",
        "abs(-2.50) → 2.50",
        "min(3, payload.padded, 2) → 2",
        "max(payload.day, '2020-01-01') → 2021-01-31T00:00:00Z",
        "max(1, payload.nil) → unknown",
        "min(payload.none) → unknown",
        "number(payload.code) → 7",
        "floor(payload.huge) → unknown"
      })
  void numberFunctions(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "upperCase('it''s') → IT'S",
        "lowerCase(\"A\"\"B\") → a\"b",
        "concatenate('[', trim(payload.padded), payload.nil, 1.50, ']') → [121.50]",
        "concatenate('a', 1 / 0) → unknown",
        "upperCase(payload.nil) → unknown",
        "upperCase(payload.tags) → unknown",
        "length('a😀') → 2",
        "length(payload.items) → 2",
        "replace('a.b.c', '.', '\\') → a\\b\\c",
        "replace('ab', '', 'x') → ab",
        "regexReplace('31.01', '(\\d+)\\.(\\d+)', '$2-$1') → 01-31",
        "regexReplace('a', 'a', '$3') → unknown",
        "regexReplace('a', 'a', '\\$3') → $3",
        "regexExtract('12.0 oz.', '[0-9.]+') → 12.0",
        "regexExtract('id=7;', 'id=(\\d)') → 7",
        "regexExtract('oz', '\\d') → unknown",
        "slice('abcdef', 1, 3) → bc",
        "slice('😀b😀', -2) → b😀",
        "slice('abc', 0, -1) → ab",
        "length(slice('abc', 9, 1)) → 0",
        "substr('😀bcd', 1, 2) → bc",
        "substr('abc', -2, 99999999999) → bc",
        "substr('abc', 1, -1) → unknown",
        "text(payload.price) = '1.50' → true"
      })
  void textFunctions(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date(payload.day) → 2021-01-31T00:00:00Z",
        "date(' 2021-01-31 10:00:01.25 -0130') → 2021-01-31T11:30:01.250Z",
        "date('31.01.2021 10:00', 'dd.MM.yyyy HH:mm', 'Europe/Paris') → 2021-01-31T09:00:00Z",
        "date('5 JAN 2021', 'd MMM yyyy') → 2021-01-05T00:00:00Z",
        "date(text('2021-02-29')) → unknown",
        "date(text('30.02.2021'), 'dd.MM.yyyy') → unknown",
        "date(text('01.02.2021x'), 'dd.MM.yyyy') → unknown",
        "date(text('01.02.2021 03:00'), 'dd.MM.yyyy hh:mm') → unknown",
        "date(text('28.03.2021 02:30'), 'dd.MM.yyyy HH:mm', 'Europe/Paris') → unknown",
        "formatDate(now(), 'yyyy/MM/dd HH', 'Asia/Tokyo') → 2021/07/01 21",
        "insert_time > now() - duration('PT2H') → true",
        "payload.day + duration('P1D') → 2021-02-01T00:00:00Z",
        "(now() - insert_time) / 60 → 60",
        "now() + now() → unknown",
        "1 - now() → unknown",
        "now() + 1e30 → unknown"
      })
  void timeFunctions(String example) {
    assertGives(example);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if(payload.flag, 'a', 1 / 0) → a",
        "if(false, 'a', null) → null",
        "if(payload.word > 1, 'a', 'b') → unknown",
        "coalesce(payload.nil, number(payload.word), payload.price) → 1.50",
        "coalesce(payload.nil, null) → null",
        "coalesce(payload.nil, number(payload.word)) → unknown",
        "lookup('plans', payload.word) → F0",
        "lookup('plans', 'gold') → unknown",
        "lookup('plans', 'gold', 'none') → none",
        "coalesce(lookup('plnas', 'free'), 'none') → unknown",
        "hasError('LATE') and hasError('TYPE', 'price') → true",
        "hasError('LATE', 'price') → false"
      })
  void choiceFunctions(String example) {
    assertGives(example);
  }

  @Test
  void unknownGivesItsReason() {
    assertThatThrownBy(() -> Sample.parse("1 + abs(payload.word)").evaluate(Sample.RECORD))
        .isInstanceOf(UnknownValueException.class)
        .hasMessage("payload.word is \"free\", which is not a number");
    assertThatThrownBy(
            () -> Sample.parse("regexExtract(payload.word, '1')").evaluate(Sample.RECORD))
        .hasMessage("regexExtract(payload.word, '1') finds no match in \"free\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"not payload.word > 1", "lookup('typo', 'x') is null", "payload.nil"})
  void unknownNeitherMatchesNorThrows(String text) {
    assertThat(Sample.parse(text).matches(Sample.RECORD)).isFalse();
    assertThat(Sample.parse(text).evaluateOrNull(Sample.RECORD)).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"payload.flag", "payload.items[*].on"})
  void fieldAloneIsACondition(String text) {
    assertThat(Sample.parse(text).matches(Sample.RECORD)).isTrue();
  }

  @Test
  void patternThatBacktrackingCannotFinishIsAnswered() {
    Scope scope = Sample.of(new ValueBody("a".repeat(20_000)));
    assertThat(
            Sample.parse("body not matches '(a+)+b' and body not like '%a%a%a%a%b'").matches(scope))
        .isTrue();
  }

  @Test
  void textCannotGrowWithoutBound() {
    Scope scope = Sample.of(new ValueBody("a".repeat(20_000)));
    assertThatThrownBy(() -> Sample.parse("replace(body, 'a', body)").evaluate(scope))
        .hasMessageContaining("is longer than");
  }
}
