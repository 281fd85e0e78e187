package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.gzip;
import static dev.veracity.core.file.Reading.join;
import static dev.veracity.core.file.Reading.payloads;
import static dev.veracity.core.file.Reading.zip;
import static dev.veracity.core.file.Reading.zipWithNamesIn;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedFormsTest {
  private static final Layout STAFF = new Layout(List.of("id", "full_name", "city"), Set.of("id"));
  private static final String CLEAN = "id,full_name,city\n1,Chloé Noël,Besançon\n2,Léa,L’Haÿ\n";
  private static final List<Object> ROWS =
      List.of(
          Map.of("id", "1", "full_name", "Chloé Noël", "city", "Besançon"),
          Map.of("id", "2", "full_name", "Léa", "city", "L’Haÿ"));

  static Stream<Arguments> forms() throws IOException {
    return Stream.of(
        arguments("clean", CLEAN),
        arguments("byte order mark", "\uFEFF" + CLEAN),
        arguments("UTF-16BE", CLEAN.getBytes("UTF-16")),
        arguments("UTF-16LE", ("\uFEFF" + CLEAN).getBytes("UTF-16LE")),
        arguments("UTF-16 with no mark", CLEAN.getBytes("UTF-16LE")),
        arguments("UTF-32", ("\uFEFF" + CLEAN).getBytes("UTF-32LE")),
        arguments("Windows-1252", CLEAN.getBytes("windows-1252")),
        arguments("CR LF", CLEAN.replace("\n", "\r\n")),
        arguments("CR", CLEAN.replace("\n", "\r")),
        arguments("mixed line ends", CLEAN.replace("\n1", "\r\n1").replace("\n2", "\r2")),
        arguments("no last line end", CLEAN.strip()),
        arguments("semicolons", CLEAN.replace(',', ';')),
        arguments("spaces after commas", CLEAN.replace(",", ", ")),
        arguments("tabs", CLEAN.replace(',', '\t')),
        arguments("bars", CLEAN.replace(',', '|')),
        arguments("sep line", "sep=^\r\n" + CLEAN.replace(',', '^')),
        arguments("all quoted", CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace(',', ';')),
        arguments("titles", "Staff list\nAs of March,,\n\n" + CLEAN),
        arguments("title in brackets", "[Staff]\n" + CLEAN),
        arguments("title with commas", "Staff, by city\n" + CLEAN.replace(',', ';')),
        arguments("blank rows", "\n\n" + CLEAN.replace("\n", "\n \n,,\n")),
        arguments("unnamed columns", CLEAN.replace("\n", ",,\n")),
        arguments("unnamed in the header only", CLEAN.replace("city", "city,")),
        arguments("gzip", gzip(CLEAN)),
        arguments("two gzip members", join(gzip(CLEAN.substring(0, 9)), gzip(CLEAN.substring(9)))),
        arguments("gzip in zip", zip("a.gz", gzip(CLEAN))),
        arguments("old zip name", zipWithNamesIn(ISO_8859_1, "été.csv", CLEAN)),
        arguments(
            "Mac zip",
            zip("s/", "", "s/.DS_Store", "\0\0", "s/a.csv", CLEAN, "__MACOSX/s/._a.csv", "\0\5")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void givesTheRowsOfTheCleanFile(String form, Object content) throws IOException {
    assertThat(payloads(content, STAFF)).isEqualTo(ROWS);
    assertThat(payloads(content, Layout.ANY)).isEqualTo(ROWS);
  }

  @Test
  void fieldsComeOutAsTheProfileSpellsThemAndOtherColumnsUntouched() throws IOException {
    assertThat(payloads("CITY, Full Name , My Note,ID\nMetz,Léa,x,2", STAFF))
        .containsExactly(Map.of("city", "Metz", "full_name", "Léa", " My Note", "x", "id", "2"));
  }

  @Test
  void fieldNamesFindTheHeaderBelowRowsOfSeveralCells() throws IOException {
    assertThat(payloads("City,all\nMade on,Monday\n" + CLEAN, STAFF)).isEqualTo(ROWS);
  }

  @Test
  void dataAboveTheHeaderIsNotDroppedAsATitle() {
    assertThat(cancellation("0,Zoé,Lyon\n" + CLEAN, STAFF)).contains("line 1", "on line 2");
  }

  @Test
  void decimalCommasDoNotHideTheSemicolons() throws IOException {
    assertThat(payloads("a;b\n1,5;2,5\n3,5;4,5\n", Layout.ANY))
        .containsExactly(Map.of("a", "1,5", "b", "2,5"), Map.of("a", "3,5", "b", "4,5"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void firstAccentMayComeLate(String charset) throws IOException {
    String text = "id,city\n" + "1,Metz\n".repeat(30_000) + "2,Orléans €\n";

    assertThat(payloads(text.getBytes(charset), STAFF))
        .hasSize(30_001)
        .endsWith(Map.of("id", "2", "city", "Orléans €"));
  }

  @Test
  void mixedEncodingsCancelAtTheirLine() throws IOException {
    byte[] windows = "1,Orléans\r\n".getBytes("windows-1252");

    assertThat(cancellation(join("id,city\r\n2,Besançon\r\n", windows), STAFF))
        .contains("line 3", "UTF-8");
    assertThat(cancellation(join("id,city\n", windows, "2,Besançon\n"), STAFF))
        .contains("line 3", "windows-1252");
  }

  @ParameterizedTest
  @ValueSource(strings = {"IBM850", "x-MacRoman"})
  void dosAndMacAccentsAreRefusedAndNotGarbled(String charset) throws IOException {
    assertThat(cancellation("id,city\n1,Orléans\n".getBytes(charset), STAFF))
        .contains("line 2", "Save the whole file as UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1250, Łukasz Wałęsa",
    "windows-1250, Jürgen Müller-Wiśniewski z Gdańska",
    "windows-1250, Jiří Dvořák",
    "windows-1250, Zdeněk",
    "windows-1250, Erdős Pál",
    "windows-1250, Mădălina Popa",
    "windows-1250, Ivan Petrović",
    "ISO-8859-2, Małgorzata Dąbrowska",
    "windows-1254, Barış Aydın",
    "windows-1257, Jānis Bērziņš"
  })
  void anotherLatinCodePageIsRefusedAndNotGarbled(String charset, String name) throws IOException {
    assertThat(cancellation(("id,full_name\n1,Ann\n2," + name).getBytes(charset), STAFF))
        .contains("line 3", "it may be", "set 'encoding'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Hélène Lefèvre où cœur Août Ève poème",
        "Jürgen Weiß aus KÖLN",
        "Søren Kjær Århus Bodø",
        "¿Qué? Iñigo Muñoz Nº 5 Mª",
        "João Simões Magalhães Conceição Profª",
        "Niccolò Forlì Cantù caffè",
        "Þór Guðmundsson Bergþóra Dagný",
        "Åsa Lindström Jyväskylä",
        "£5k for 3 cm³ at ±2° ½ Intel®",
        "¿cómo ¿DÓNDE ¡¿qué?! Nºcliente 1ªfase Garcìa Martìnez Rodrìguez Señor Peñíscola",
        "Engº Exmº Pçta. manhãzinha cristãmente Guimarães Camões põe AÇÚCAR",
        "familiær Mariæ Sørvágur Tórshavn Suðuroy Þýðing Búðá Tõnu Põlva Hämeenlinna Väinö",
        "Lèa Thèo Noël Œuvre Ægir Françoise Liège «\u00A0À\u00A0» Straße Größe",
        "COST£ JPY¥ £million €€€ £££ ••• 5\u00A0€\u00A0–\u00A09\u00A0€ inch³ Nm³h Preis¹ ±zero",
        "Çelik Šimon"
      })
  void westernTextIsNotTakenForAnotherCodePage(String words) throws IOException {
    for (String word : words.split(" ")) {
      assertThat(payloads(("id,city\n1," + word + "\n").getBytes("windows-1252"), STAFF))
          .containsExactly(Map.of("id", "1", "city", word));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1251", "KOI8-R"})
  void anotherScriptsCodePageIsRefusedAndNotGarbled(String charset) throws IOException {
    assertThat(cancellation("id,city\n1,Москва\n2,Казань\n".getBytes(charset), STAFF))
        .contains("line 2", "Save the whole file as UTF-8");
  }
}
