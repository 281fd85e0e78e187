package dev.veracity.core.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.UnchangeableException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssignmentTest {
  private static Assignment parse(String text) {
    return Assignment.parse(text, Functions.builtIn());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      value = {
        "b=payload.a → {'a': 1.50} → {'a': 1.50,'b':1.50}",
        "payload.a = payload.a * 2 → {'a': 2} → {'a': 4}",
        "state=1 = 1 → {} → {'state':true}",
        "@{payload.x=y}=null → {} → {'x=y':null}",
        "Unit Price=1 → {} → {'Unit Price':1}",
        "payload.body=1 → {} → {'body':1}",
        "body=replace(body, '1', '2') → [1] → [2]",
        "[*]=payload[*] + 1 → [1, 2] → [2, 3]",
        "i[*].n=if(payload.i[*].n < 0, 0, payload.i[*].n) → {'i':[{'n':-1},{'n':2.0}]} → {'i':[{'n':0},{'n':2.0}]}",
        "i[*].j[*]=payload.i[*].j[*] * payload.i[*].k → {'i':[{'k':2,'j':[1,2]},{'k':3,'j':[1]}]} → {'i':[{'k':2,'j':[2,4]},{'k':3,'j':[3]}]}"
      })
  void setsItsTargetAndParsesBack(String text, String before, String after) {
    for (Assignment assignment : List.of(parse(text), parse(parse(text).text()))) {
      assertThat(assignment.apply(Sample.json(before)).body().text())
          .isEqualTo(after.replace('\'', '"'));
    }
  }

  @Test
  void laterAssignmentSeesEarlierOnes() {
    Scope scope =
        Sample.of(Row.of(new Columns(List.of("city"), ','), new String[] {"Bend OR"}, null));
    for (String text :
        List.of(
            "state=slice(payload.city, -2)",
            "header.region=output.state",
            "city=lowerCase(header.REGION)")) {
      scope = scope.with(parse(text).apply(scope));
    }
    assertThat(scope.message().body().text()).isEqualTo("or,OR");
  }

  @Test
  void failureGivesItsReason() {
    assertThatThrownBy(() -> parse("a=payload.nil + 1").apply(Sample.RECORD))
        .isInstanceOf(UnknownValueException.class)
        .hasMessage("payload.nil has no value");
    assertThatThrownBy(() -> parse("a[*]=1").apply(Sample.json("plain")))
        .isInstanceOf(UnchangeableException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "price",
        "=1",
        "a=",
        "a+=1",
        "payload=1",
        "payload.=1",
        "mim.x=1",
        "output.x=1",
        "@{a=1"
      })
  void wrongAssignmentIsRefused(String text) {
    assertThatThrownBy(() -> parse(text)).isInstanceOf(UsageException.class);
  }
}
