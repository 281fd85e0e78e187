package dev.veracity.core.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FunctionsTest {
  /** Declared in META-INF/services. */
  public static final class Reverse implements CustomFunction {
    @Override
    public String name() {
      return "reverse";
    }

    @Override
    public List<String> parameters() {
      return List.of("x");
    }

    @Override
    public String help() {
      return "x from its end to its start.";
    }

    @Override
    public Object apply(List<Object> arguments) {
      return new StringBuilder((String) arguments.get(0)).reverse().toString();
    }
  }

  @Test
  void installedFunctionIsCalledAndDescribed() {
    Functions functions = Functions.installed();
    assertThat(Expression.parse("reverse(payload.word)", functions).evaluate(Sample.RECORD))
        .isEqualTo("eerf");
    assertThat(functions.describe())
        .contains(
            Map.of(
                "name",
                "reverse",
                "signature",
                "reverse(x)",
                "help",
                "x from its end to its start."));
  }

  @Test
  void everyExampleOfTheGuideIsTrue() {
    assertThat(Functions.builtIn().describe())
        .filteredOn(
            entry -> !List.of("now", "lookup", "hasError", "hasCause").contains(entry.get("name")))
        .allSatisfy(
            entry -> {
              String example = entry.getOrDefault("example", "");
              assertThat(example).startsWith(entry.get("name") + "(");
              assertThat(Sample.parse(example).evaluate(Sample.RECORD)).as(example).isEqualTo(true);
            });
  }

  @Test
  void processThatLacksAFunctionRefusesTheExpression() {
    assertThatThrownBy(() -> Sample.parse("reverse('a')"))
        .hasMessageContaining("unknown function reverse");
  }

  @Test
  void functionThatThrowsGivesUnknown() {
    Expression expression = Expression.parse("reverse(1)", Functions.installed());
    assertThatThrownBy(() -> expression.evaluate(Sample.RECORD))
        .isInstanceOf(UnknownValueException.class)
        .hasMessageStartingWith("reverse(1) failed");
  }

  @Test
  void nameCannotBeTakenTwice() {
    assertThatThrownBy(() -> Functions.installed().with(new Reverse()))
        .isInstanceOf(UsageException.class);
  }
}
