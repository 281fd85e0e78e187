package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.layout;
import static dev.veracity.core.file.Reading.payloads;
import static dev.veracity.core.file.Reading.profile;
import static dev.veracity.core.file.Reading.rows;
import static dev.veracity.core.file.Reading.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSettingsTest {
  private static final String FIELDS = "fields: [{name: id}, {name: city, aliases: [Town, Ort]}]";

  @ParameterizedTest
  @ValueSource(strings = {"windows-1250", "IBM852", "IBM870", "UTF-16LE"})
  void encodingIsUsedAsStated(String charset) throws IOException {
    assertThat(payloads("id,city\r1,Łódź".getBytes(charset), file("encoding: " + charset)))
        .containsExactly(row("1", "Łódź"));
  }

  @Test
  void byteOrderMarkBeatsTheStatedEncoding() throws IOException {
    assertThat(payloads("\uFEFFid,city\n1,Łódź", file("encoding: windows-1250")))
        .containsExactly(row("1", "Łódź"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "US-ASCII"})
  void bytesOutsideTheStatedEncodingCancel(String charset) throws IOException {
    byte[] windows = "id,city\n1,Orléans".getBytes("windows-1252");

    assertThat(cancellation(windows, file("encoding: " + charset))).contains("line 2", charset);
  }

  @Test
  void delimiterIsUsedAsStated() throws IOException {
    assertThat(payloads("id~city\n1~a,b", file("delimiter: '~'"))).containsExactly(row("1", "a,b"));
    assertThat(payloads("id city\n\"1\" \"a b\"", file("delimiter: ' '")))
        .containsExactly(row("1", "a b"));
    assertThat(payloads("1,5\ta,b", file("delimiter: tab, header: none")))
        .containsExactly(row("1,5", "a,b"));
  }

  @Test
  void quoteIsUsedAsStatedAlsoInARepair() throws IOException {
    Body body = rows("id,city\n\"1,'L''Haÿ, Paris'", file("quote: \"'\"")).get(0).body();

    assertThat(body.payload()).isEqualTo(row("\"1", "L'Haÿ, Paris"));
    assertThat(body.withText("2,'a,b'").payload()).isEqualTo(row("2", "a,b"));
    assertThat(payloads("id\tcity\n\"1\t\"a\" b", file("quote: none")))
        .containsExactly(row("\"1", "\"a\" b"));
  }

  @Test
  void headerIsOnTheStatedLine() throws IOException {
    assertThat(payloads("id,city\nAll,All\nid;city\n1;Metz", file("header: 3")))
        .containsExactly(row("1", "Metz"));
  }

  @Test
  void fileWithNoHeaderHasTheFieldsInTheirOrder() throws IOException {
    assertThat(payloads("{1};\n2;Metz\n3", file("header: none")))
        .containsExactly(row("{1}", ""), row("2", "Metz"), "3");
    assertThat(payloads("\"1\"x,a\n2,b", file("header: none")))
        .containsExactly("\"1\"x,a", row("2", "b"));
    assertThat(cancellation("1,Metz\n2,Lyon", layout(FIELDS))).contains("header: none");
  }

  @Test
  void headerThatComesAllTheSameIsNoRecord() throws IOException {
    assertThat(payloads("ID,Town\n1,Metz", file("header: none"))).containsExactly(row("1", "Metz"));
  }

  @Test
  void columnsAreNamedByPlaceWhateverAStatedHeaderSays() throws IOException {
    Map<String, String> row = Map.of("city", "Metz", "note", "x", "id", "1");

    assertThat(payloads("Metz,x,1", file("columns: [city, note, id]"))).containsExactly(row);
    assertThat(payloads("a,a,a\nMetz,x,1", file("columns: [city, note, id], header: 1")))
        .containsExactly(row);
  }

  @Test
  void widthsCutEachLine() throws IOException {
    assertThat(payloads("007Metz  \r\n 😀2\"a,b  \n\n3\n004Orléans\n", file("widths: [3, 6]")))
        .containsExactly(row("007", "Metz"), row("😀2", "\"a,b"), row("3", ""), "004Orléans");
  }

  @Test
  void rowOfFixedWidthsIsRepairedAsItWasWrittenUntilAFieldChanges() throws IOException {
    Body repaired = rows("004Orléans", file("widths: [3, 6]")).get(0).body().withText("004Metz");
    Body changed = repaired.with(FieldPath.parse("id"), "12345");

    assertThat(repaired.payload()).isEqualTo(row("004", "Metz"));
    assertThat(changed.withText(changed.text()).payload()).isEqualTo(row("12345", "Metz"));
  }

  @Test
  void formatIsUsedAsStated() throws IOException {
    assertThat(payloads("{x},id,city\n,1,Metz", file("format: table")))
        .containsExactly(Map.of("{x}", "", "id", "1", "city", "Metz"));
    assertThat(rows("oops\n{}", file("format: jsonLines"))).hasSize(2);
    assertThat(rows("{\"id\":\n1} {}{}", file("format: json"))).hasSize(3);
  }

  @Test
  void aliasNamesAColumnAndIsMaskedWithItsField() throws IOException {
    assertThat(payloads("Staff\n TOWN ;id\nMetz;1", layout(FIELDS)))
        .containsExactly(row("1", "Metz"));
    assertThat(cancellation("id,city,Ort\n", layout(FIELDS))).contains("'city' is repeated");
    assertThat(
            profile("fields: [{name: a, aliases: [b], masked: true}]").maskedFields().covers("b"))
        .isTrue();
  }

  @Test
  void trailerOfEachTableIsCheckedAndIsNoRecord() throws IOException {
    Layout counted = file("trailer: 'END,([0-9]+)'");

    assertThat(payloads(zip("a", "id,city\n1,a\nEND,001\n\n", "b", "id,city\nEND,0,x"), counted))
        .containsExactly(row("1", "a"));
    assertThat(payloads("id,city\n1,a\nTotal,9", file("trailer: Total"))).hasSize(1);
    assertThat(rows("{}\n{\"n\":1}", file("trailer: '\\{\"n\":([0-9]+)'"))).hasSize(1);
    assertThat(cancellation("id,city\n1,a\nEND,2", counted))
        .contains("line 3", "counts 2 rows, but there are 1");
    assertThat(cancellation("id,city\n1,a\n", counted)).contains("line 2", "cut short");
    assertThat(cancellation("", counted)).contains("cut short");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "encoding: klingon → not an encoding",
        "delimiter: ab → not a single character",
        "delimiter: '\"' → also the quote",
        "header: 0 → a line's number, or none",
        "widths: [1] → 1 widths for 2 columns",
        "widths: [1, 2], quote: none → no delimiter or quote",
        "columns: [id, id] → listed twice",
        "trailer: '(' → is wrong",
        "format: csv → Use one of: table",
        "shet: a → Did you mean"
      })
  void wrongSettingIsRefusedAtItsLine(String example) {
    String[] parts = example.split(" → ");

    assertThatThrownBy(() -> file(parts[0]))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll("line 2", parts[1]);
  }

  @Test
  void aliasOfTwoFieldsIsRefused() {
    assertThatThrownBy(() -> layout("fields: [{name: a, aliases: [B]}, {name: b}]"))
        .hasMessageContaining("'B' already names the field 'b'");
  }

  private static Layout file(String settings) {
    return layout(FIELDS + ", file: {" + settings + "}");
  }

  private static Map<String, String> row(String id, String city) {
    return Map.of("id", id, "city", city);
  }
}
