package dev.veracity.core.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  @Test
  void errorPointsAtItsPlace() {
    assertThatThrownBy(() -> Sample.parse("id = 1 and flor(2) = 2"))
        .isInstanceOf(UsageException.class)
        .hasMessage(
            "Wrong expression at position 12: unknown function flor. Did you mean floor?\n"
                + "  id = 1 and flor(2) = 2\n"
                + "             ^");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "payload.abv > → expected a value, but the expression ends",
        "stat = 'NEW' → Did you mean state?",
        "paylod.x = 1 → Did you mean payload?",
        "price > → unknown name price. A field is written as payload.price",
        "sim = 1 → unknown name sim. A field is written as payload.sim",
        "min.source = 1 → Did you mean mim?",
        "state = 'NWE' → Did you mean NEW?",
        "state in ('NEW', 'updated') → Did you mean UPDATED?",
        "record_status != 'approved' → is not a record status. Did you mean APPROVED?",
        "data_status not in ('READY', 'EROR') → Did you mean ERROR?",
        "'SENT' = deploy_status.test → Use one of: NOT_DEPLOYED, DEPLOYED, FAILED",
        "attempts > 'x' → 'x' is not a number",
        "insert_time between '2021-01-01' and 'May' → 'May' is not a date",
        "insert_time > date('2021-13-01') → is not a date",
        "payload.day > 2021-01-31 → a date needs quotes",
        "pending = 'maybe' → is not true or false",
        "payload.x = null → is null",
        "payload.x in (1, null) → is null",
        "round(1, 2, 3) → Write round(x[, places])",
        "slice('a', 0.5) → not a whole number",
        "payload.x matches '(' → not a regular expression",
        "payload.x matches '((a{999}){999}){999}' → at most 5000 steps",
        "formatDate(now(), 'YYYY-MM-dd') → not a date pattern",
        "formatDate(now(), 'yyyy', 'Mars') → not a time zone",
        "duration('2h') → such as PT30M",
        "payload.x + 'kg' → concatenate",
        "payload.call-id = 1 → @{payload.call-id}",
        "payload.x = 'a → closing ' is missing",
        "@{payload.x → closing } is missing",
        "(1 + 2 → expected )",
        "id = 1 id → an operator or the end",
        "id = 1 && true → Write and, or, not",
        "id is 1 → null or empty",
        "id not 1 → expected in, between",
        "errors[0].cod → .code, .field or .message",
        "body.x → Write payload.x",
        "1e999999999 → at most 1000 digits"
      })
  void errorNamesTheCauseAndTheFix(String example) {
    String[] row = example.split(" → ");
    assertThatThrownBy(() -> Sample.parse(row[0]))
        .isInstanceOf(UsageException.class)
        .satisfies(e -> assertThat(e.getMessage().split("\n")[0]).contains(row[1]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "not ", "-", "abs(", "1 in ("})
  void deepNestingIsRefused(String opening) {
    assertThatThrownBy(() -> Sample.parse(opening.repeat(20_000) + "1"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("64 levels");
  }

  @Test
  void overlongTextIsRefusedInAShortMessage() {
    assertThatThrownBy(() -> Sample.parse("1+".repeat(300_000) + "1"))
        .hasMessageContaining("at most 500000 characters")
        .satisfies(e -> assertThat(e.getMessage()).hasSizeLessThan(400));
  }

  @Test
  void flatChainsCanBeLong() {
    assertThat(Sample.result("id = 1 or ".repeat(20_000) + "id = 42")).isEqualTo("true");
    assertThat(Sample.result("id in (" + "1, ".repeat(20_000) + "42)")).isEqualTo("true");
    assertThat(Sample.result("1 + ".repeat(20_000) + "0")).isEqualTo("20000");
  }

  @Property(seed = "1", tries = 5000)
  void anyTextGivesATreeOrAUsageError(@ForAll("texts") String text) {
    Expression expression;
    try {
      expression = Sample.parse(text);
    } catch (UsageException e) {
      assertThat(e)
          .hasMessageStartingWith("Wrong expression at position")
          .hasMessageEndingWith("^");
      return;
    }
    boolean isTrue = Boolean.TRUE.equals(expression.evaluateOrNull(Sample.RECORD));
    assertThat(expression.matches(Sample.RECORD) || !isTrue).isTrue();
  }

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> pieces =
        Arbitraries.of(
            ("( ) , ' \" @{ } [*] [0] . - + * / = < 1 1e 0.5 'a' '(' null true not and or is in"
                    + " between like matches empty payload payload.items errors header. state id now() date( slice( if( min(")
                .split(" "));
    return Arbitraries.oneOf(
        Arbitraries.strings().ofMaxLength(20),
        pieces.list().ofMaxSize(6).map(list -> String.join("", list)),
        pieces.list().ofMaxSize(6).map(list -> String.join(" ", list)));
  }
}
