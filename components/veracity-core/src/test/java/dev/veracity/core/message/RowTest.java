package dev.veracity.core.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowTest {
  private static final Columns COLUMNS = new Columns(List.of("a", "b"), ';');
  private static final Row ROW = Row.of(COLUMNS, new String[] {"1", "2"}, "\"1\";2");

  @Test
  void settingAFieldToItsValueKeepsTheText() {
    assertThat(ROW.with(FieldPath.parse("a"), 1).text()).isEqualTo("\"1\";2");
  }

  @Test
  void rowsThatGainAColumnShareTheirHeader() {
    Row wider = ROW.with(FieldPath.parse("c"), "x;y");

    assertThat(wider.text()).isEqualTo("1;2;\"x;y\"");
    assertThat(wider.columns()).isSameAs(ROW.with(FieldPath.parse("c"), null).columns());
  }

  @Test
  void malformedRowIsRepairedOnlyAsAWhole() {
    Row malformed = Row.malformed(COLUMNS, "1");

    assertThatThrownBy(() -> malformed.with(FieldPath.parse("a"), 1))
        .isInstanceOf(UnchangeableException.class);
    assertThat(malformed.withText("#1;\"x\r\n\" \n").payload())
        .isEqualTo(Map.of("a", "#1", "b", "x\r\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ";", "1", "1;2;", "1;2\n3;4", "1;2\r3", "1;\"2", "\"1\"x;2"})
  void textThatIsNotOneWholeRowIsMalformedAndKept(String text) {
    assertThat(ROW.withText(text).hasFields()).isFalse();
    assertThat(ROW.withText(text).text()).isEqualTo(text);
  }

  @Property(seed = "3", tries = 3000)
  void anyTextIsKeptAndItsCellsCanBeWrittenAgain(
      @ForAll @Chars({'x', ';', '"', ' ', '\t', '\n', '\r', '\0', '\uFEFF'}) @StringLength(max = 9)
          String text) {
    Row row = ROW.withText(text);

    assertThat(row.text()).isEqualTo(text);
    if (row.hasFields()) {
      assertThat((Map<?, ?>) row.payload()).hasSize(2);
      assertThat((row.cell(0) + row.cell(1)).replaceAll("[\\s;\"]", ""))
          .isEqualTo(text.replaceAll("[\\s;\"]", ""));
      Row plain = Row.of(COLUMNS, new String[] {row.cell(0), row.cell(1)}, null);
      assertThat(ROW.withText(plain.text())).isEqualTo(row);
    }
  }
}
