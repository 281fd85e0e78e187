package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.payloads;
import static dev.veracity.core.file.Reading.rows;
import static dev.veracity.core.message.CsvScanner.MAX_CELL_CHARS;
import static dev.veracity.core.message.CsvScanner.MAX_COLUMNS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Row;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReadingTest {
  private static final Layout AB = new Layout(List.of("a", "b"), Set.of("a", "b"));

  @Test
  void cellsStayExactlyAsWritten() throws IOException {
    assertThat(payloads("a,b\n#1, x \n\"p\r\nq\rr\n\",\0\\\n5\" nail,\"\\\"\"\"\n", AB))
        .containsExactly(
            Map.of("a", "#1", "b", " x "),
            Map.of("a", "p\r\nq\rr\n", "b", "\0\\"),
            Map.of("a", "5\" nail", "b", "\\\""));
  }

  @Test
  void quoteAfterSpacesOpensACellUnlessTextFollowsIt() throws IOException {
    assertThat(payloads("a,b\n1, \"x, \"\"y\"\"\"\n  \"2\n\" , z\n3, \"Big, bad\" Jim\n", AB))
        .containsExactly(
            Map.of("a", "1", "b", "x, \"y\""),
            Map.of("a", "2\n", "b", " z"),
            Map.of("a", "3", "b", " \"Big, bad\" Jim"));
  }

  @Test
  void spacesAfterDelimitersAreDroppedIfTheHeaderHasThemAlsoInARepair() throws IOException {
    Body body = rows("a, \"b\"\n1,   007\n", AB).get(0).body();

    assertThat(body.payload()).isEqualTo(Map.of("a", "1", "b", "007"));
    assertThat(body.text()).isEqualTo("1,   007");
    assertThat(body.withText("2, \" x\"").payload()).isEqualTo(Map.of("a", "2", "b", " x"));
  }

  @Test
  void rowsKnowTheirLineAndTextAndShareTheirColumns() throws IOException {
    List<SourceRow> rows = rows("Title\na;b\r\n\r\n\"1\r\n\";2\r\n3;4", AB);
    Row quoted = (Row) rows.get(0).body();
    Row plain = (Row) rows.get(1).body();

    assertThat(rows).extracting(SourceRow::line).containsExactly(4L, 6L);
    assertThat(quoted.raw()).isEqualTo("\"1\r\n\";2");
    assertThat(plain.raw()).isNull();
    assertThat(plain.text()).isEqualTo("3;4");
    assertThat(plain.columns()).isSameAs(quoted.columns());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "1,2,3", "1,2,", "\"1\n\",2,3", "\"Big\" Jim,2"})
  void rowThatDoesNotFitIsMalformedWithItsText(String line) throws IOException {
    assertThat(payloads("a,b\n" + line + "\n3,4\n", AB))
        .containsExactly(line, Map.of("a", "3", "b", "4"));
  }

  @Test
  void rowUnderUnnamedColumnsCanBeRepaired() throws IOException {
    Body body = rows("a,b,,\nZoé, Martin,,,\n", AB).get(0).body();

    assertThat(body.payload()).isEqualTo("Zoé, Martin,");
    assertThat(body.withText("Zoé Martin,").payload())
        .isEqualTo(Map.of("a", "Zoé Martin", "b", ""));
  }

  @Test
  void valueInAnUnnamedColumnIsNeverDropped() throws IOException {
    assertThat(payloads("a,b,\n1,2,3\n", AB)).containsExactly("1,2,3");
    assertThat(payloads(",a,b\n1,2,3\n", AB))
        .containsExactly(Map.of("column_1", "1", "a", "2", "b", "3"));
  }

  @Test
  void nestedPathCanBeAColumn() throws IOException {
    Layout layout = new Layout(List.of("home.city"), Set.of("home.city"));

    assertThat(rows("Home.City\nMetz\n", layout).get(0).body().get(FieldPath.parse("home.city")))
        .isEqualTo("Metz");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "5,x\n", "5,\"x\"\n", "5,\"\"\n", "5,\",x\"\n"})
  void unclosedQuoteCancelsAtItsLine(String rest) {
    assertThat(cancellation("a,b\n1,2\n3,\"4\n" + rest, AB))
        .contains("in.dat, line 3", "never closed");
  }

  @Test
  void unclosedQuoteInALargeFileIsStillCalledThat() {
    assertThat(cancellation("a,b\n1,\"2\n" + "3,4\n".repeat(3_000_000), AB))
        .contains("line 2", "never closed");
  }

  @Test
  void repeatedColumnCancelsAndIsNamed() {
    assertThat(cancellation("a,b, B\n1,2,3\n", AB)).contains("'b' is repeated");
    assertThat(cancellation("x,x\n1,2\n", Layout.ANY)).contains("'x' is repeated");
  }

  @Test
  void missingColumnCancelsAndIsNamed() {
    assertThat(cancellation("a,c\n1,2\n", AB)).contains("line 1", "lacks 'b'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\n\n", "a,b", "a;b\r\n", "sep=;\n", "[ ]"})
  void emptyFileOrOnlyAHeaderGivesNoRows(String text) throws IOException {
    assertThat(rows(text, AB)).isEmpty();
  }

  @Test
  void cellAtTheLimitIsRead() throws IOException {
    String cell = "x".repeat(MAX_CELL_CHARS);

    assertThat(payloads("a,b\n1," + cell, AB)).containsExactly(Map.of("a", "1", "b", cell));
  }

  @Test
  void inputPastALimitCancels() {
    String cell = "x".repeat(MAX_CELL_CHARS);

    assertThat(cancellation("a,b\n1,x" + cell, AB)).contains("line 2", "a cell has more than");
    assertThat(cancellation("a,b\n" + (cell + ",").repeat(3), AB)).contains("row has more than");
    assertThat(cancellation("a,b\n" + "1,".repeat(MAX_COLUMNS), AB)).contains("16384 columns");
  }
}
