package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.layout;
import static dev.veracity.core.file.Reading.payloads;
import static dev.veracity.core.file.Reading.rows;
import static dev.veracity.core.file.Reading.zip;
import static dev.veracity.core.file.Workbooks.row;
import static dev.veracity.core.message.CsvScanner.MAX_CELL_CHARS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookReadingTest {
  private static final String FIELDS = "fields: [{name: a}, {name: b}]";
  private static final Layout AB = layout(FIELDS);
  private static final String TABLE = row("a", "b") + row("1", "2");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#14 → 44227 → 2021-01-31",
        "#14 → 44227.5 → 2021-01-31T12:00:00",
        "#14 → 59 → 1900-02-28",
        "#14 → -1 → -1",
        "#22 → 44227.586805555555 → 2021-01-31T14:05:00",
        "#20 → 0.58680555555555558 → 14:05:00",
        "[$-407]dd\\.mm\\.yyyy;@ → 44227 → 2021-01-31",
        "mmm → 44227 → 2021-01-31",
        "h:mm AM/PM → 0.5 → 12:00:00",
        "[h]:mm → 1.5 → 36:00:00",
        "00000 → 501 → 00501",
        "00000 → 1234567 → 1234567",
        "000\\-0000 → 12345 → 001-2345",
        "00000 → 1.5 → 1.5",
        "0.0 \"days\";[Red]-0.0 → 1.25 → 1.25",
        "#9 → 0.15 → 0.15",
        "0.00E+00 → 1.5E+21 → 1500000000000000000000",
        "General → 0.30000000000000004 → 0.3",
        "General → 12.0 → 12",
        "General → 9007199254740993 → 9007199254740993"
      })
  void numberIsWhatItsFormatSaysItIs(String example) throws IOException {
    String[] parts = example.split(" → ");

    assertThat(cell(new Workbooks().format(parts[0]), styled(parts[1]), "")).isEqualTo(parts[2]);
  }

  @Test
  void datesMayCountFrom1904() throws IOException {
    assertThat(cell(new Workbooks().format("#14").from1904(), styled("42765"), ""))
        .isEqualTo("2021-01-31");
  }

  @Test
  void valuesAreSpelledAsTheirFieldExpects() throws IOException {
    String day = ", type: dateTime, format: dd.MM.yyyy, timeZone: Europe/Stockholm";
    String time = ", type: dateTime, format: 'HH:mm'";

    assertThat(cell(new Workbooks().format("#14"), styled("44227"), day)).isEqualTo("31.01.2021");
    assertThat(cell(new Workbooks().format("#14"), styled("44227.5"), day))
        .isEqualTo("2021-01-31T12:00:00");
    assertThat(cell(new Workbooks().format("#20"), styled("0.5"), time)).isEqualTo("12:00");
    assertThat(cell(new Workbooks(), styled("1.234"), ", type: decimal, decimalMark: ','"))
        .isEqualTo("1,234");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<c><f>1+1</f><v>2</v></c> → 2",
        "<c t='str'><f>A1</f><v>007</v></c> → 007",
        "<c t='e'><f>1/0</f><v>#DIV/0!</v></c> → #DIV/0!",
        "<c t='b'><v>1</v></c> → TRUE",
        "<c t='d'><v>2021-01-31T14:05</v></c> → 2021-01-31T14:05:00",
        "<c t='s'><v>0</v></c> →  Zoé & 😀",
        "<c t='s'><v>1</v></c> → a\r\n_x000D_"
      })
  void cellGivesItsResult(String example) throws IOException {
    String[] parts = example.split(" → ");
    Workbooks book =
        new Workbooks()
            .strings(
                "<si><r><rPr><b/></rPr><t> Zoé</t></r><r><t> &amp; 😀</t></r><rPh><t>zo</t></rPh></si>"
                    + "<si><t>a_x000D_\n_x005F_x000D_</t></si>");

    assertThat(cell(book, parts[0], "")).isEqualTo(parts[1]);
  }

  @Test
  void everySharedTextIsFound() throws IOException {
    Workbooks book = new Workbooks().strings(each(3000, "<si><t>é%d</t></si>"));
    book.sheet("S", row("a") + each(3000, "<row><c t='s'><v>%d</v></c></row>"));

    assertThat(rows(book.bytes(), Layout.ANY))
        .extracting(row -> row.body().text())
        .isEqualTo(List.of(each(3000, "é%d ").split(" ")));
  }

  @Test
  void formulaWithNoSavedResultCancels() throws IOException {
    assertThat(cancellation(book(TABLE + "<row><c/><c><f>1+1</f><v/></c></row>"), AB))
        .contains("in.dat, sheet 'S', line 3", "column 2", "no saved result");
  }

  @Test
  void tableIsFoundUnderATitleAndKeepsItsRowNumbers() throws IOException {
    String sheet =
        row("Staff")
            + row("", "B", " A ").replace("<row", "<row r='4'")
            + "<row r='5'><c r='C5'><v>1</v></c><c r='F5' s='1'/></row>"
            + "<row r='7'><c r='B7'/></row><row r='9'><c r='B9'><v>2</v></c></row>"
            + row("", "3", "4", "a, note");

    assertThat(rows(book(sheet), AB))
        .extracting(SourceRow::line, row -> row.body().payload())
        .containsExactly(
            tuple(5L, Map.of("b", "", "a", "1")),
            tuple(9L, Map.of("b", "2", "a", "")),
            tuple(10L, "3,4,\"a, note\""));
  }

  @Test
  void everyVisibleSheetThatIsNotNotesIsATable() throws IOException {
    byte[] book =
        new Workbooks()
            .sheet("Read me", row("Made on Monday"))
            .sheet("May", TABLE)
            .sheet("Old", "hidden", TABLE)
            .sheet("Empty", "")
            .sheet("June", TABLE)
            .bytes();

    assertThat(rows(book, AB))
        .extracting(SourceRow::number, SourceRow::table)
        .containsExactly(tuple(1L, "May"), tuple(2L, "June"));
    assertThat(rows(book, layout(FIELDS + ", file: {sheet: old}")))
        .extracting(SourceRow::table)
        .containsExactly("Old");
    assertThat(cancellation(book, layout(FIELDS + ", file: {sheet: July}")))
        .contains("no sheet is named 'July'", "'May', 'Old'");
  }

  @Test
  void sheetsThatArePassedOverAreNamed(@TempDir Path folder) throws IOException {
    byte[] book =
        new Workbooks()
            .sheet("Read me", row("Made on Monday"))
            .sheet("May", TABLE)
            .sheet("Old", "hidden", TABLE)
            .sheet("Older", "veryHidden", TABLE)
            .sheet("Empty", "")
            .bytes();
    InputFile file = InputFile.of(Files.write(folder.resolve("b"), book), "b.xlsx");
    List<String> remarks = new ArrayList<>();
    RowHandler rows = row -> {};

    RowReader.read(file, AB, rows, remarks::add, done -> {});
    RowReader.read(file, layout(FIELDS + ", file: {sheet: May}"), rows, remarks::add, done -> {});

    assertThat(remarks)
        .containsExactly(
            "b.xlsx: the sheets 'Old', 'Older' were hidden, and not read.",
            "b.xlsx: the sheet 'Read me' was taken for notes, and not read.");
  }

  @Test
  void workbookInsideAnArchiveIsRead() throws IOException {
    byte[] book = new Workbooks().sheet("May", TABLE).bytes();

    assertThat(
            rows(
                Reading.zip(
                    "x.xlsx", book, "~$x.xlsx", "\5owner", "y.csv", "a,b\n3,4", "z.xlsx", book),
                AB))
        .extracting(SourceRow::number, SourceRow::table)
        .containsExactly(tuple(1L, "x.xlsx/May"), tuple(2L, "y.csv"), tuple(3L, "z.xlsx/May"));
    assertThat(Reading.payloads(Reading.gzip(book), AB))
        .containsExactly(Map.of("a", "1", "b", "2"));
  }

  @Test
  void faultOfAWorkbookInsideAnArchiveNamesItsPlace() throws IOException {
    byte[] book = new Workbooks().sheet("May", row("a", "c") + row("1", "2")).bytes();
    byte[] gzip = Reading.gzip(book);

    assertThat(cancellation(Reading.zip("x.xlsx", book), AB))
        .contains("in.dat, entry 'x.xlsx', sheet 'May'", "lacks 'b'");
    assertThat(cancellation(Reading.zip("x.xlsx", Arrays.copyOf(book, 600)), AB))
        .contains("entry 'x.xlsx'", "cut short");
    assertThat(cancellation(Arrays.copyOf(gzip, gzip.length - 20), AB)).contains("cut short");
  }

  @Test
  void sheetThatMayHoldRowsIsNeverPassedOver() throws IOException {
    assertThat(
            cancellation(new Workbooks().sheet("A", TABLE).sheet("B", row("3", "4")).bytes(), AB))
        .contains("sheet 'B'", "lacks 'a', 'b'");
    assertThat(cancellation(new Workbooks().sheet("A", row("x")).sheet("B", "").bytes(), AB))
        .contains("no sheet has the profile's columns");
  }

  @Test
  void settingsOfTablesApplyToSheets() throws IOException {
    Layout layout = layout(FIELDS + ", file: {header: none, trailer: 'END,([0-9]+)'}");

    assertThat(payloads(book(row("1", "2") + row("END", "1")), layout))
        .containsExactly(Map.of("a", "1", "b", "2"));
    assertThat(payloads(book(row("a", "b") + TABLE), layout(FIELDS + ", file: {header: 2}")))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<row><c>",
        "<row><c><v>secret</v></c></row>",
        "<row><c><v>1e999999999</v></c></row>",
        "<row><c t='s'><v>7</v></c></row>",
        "<row><c t='str'><v>&secret;</v></c></row>"
      })
  void damagedSheetCancelsWithoutQuotingIt(String rows) throws IOException {
    assertThat(cancellation(book(TABLE + rows), AB))
        .contains("sheet 'S'", "damaged")
        .doesNotContain("secret");
  }

  @Test
  void workbookThatIsCutOrFailsItsChecksumCancels() throws IOException {
    byte[] book = book(TABLE);
    assertThat(cancellation(Arrays.copyOf(book, book.length - 30), AB)).contains("cut short");

    book[new String(book, ISO_8859_1).indexOf("PK\1\2") + 16]++;
    assertThat(cancellation(book, AB)).contains("checksum");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xl/workbook.bin", "word/document.xml"})
  void otherOfficeDocumentIsNamed(String main) throws IOException {
    String links = Workbooks.links(Workbooks.link("w", "officeDocument", main));

    assertThat(cancellation(zip("[Content_Types].xml", "", "_rels/.rels", links), AB))
        .contains("xlsb", "Save the data as xlsx");
  }

  @Test
  void sheetPastALimitCancels() throws IOException {
    String cell = "x".repeat(MAX_CELL_CHARS);

    assertThat(cancellation(book(row(cell + "x")), AB)).contains("a cell has more than");
    assertThat(cancellation(book(row(cell, cell, "x")), AB)).contains("row 1 has more than");
    assertThat(cancellation(book("<row><c r='XFE1'/></row>"), AB)).contains("16384 columns");
    assertThat(cancellation(book("<a>".repeat(1000)), AB)).contains("damaged");
    assertThat(cancellation(book("<!--" + cell.repeat(3) + "-->"), AB)).contains("damaged");
  }

  @Test
  void sharedTextsCountAsOftenAsTheyAreUsed(@TempDir Path folder) throws IOException {
    Workbooks book = new Workbooks().strings("<si><t>" + "x".repeat(1 << 20) + "</t></si>");
    book.sheet("S", row("a") + "<row><c t='s'><v>0</v></c></row>".repeat(600));
    InputFile bomb = InputFile.of(Files.write(folder.resolve("a"), book.bytes()), "a.xlsx");

    assertThatThrownBy(() -> RowReader.read(bomb, Layout.ANY, row -> {}, done -> {}))
        .hasMessageContaining("more than 512 MiB");
  }

  @Test
  void workbooksOfAnArchiveShareItsLimit(@TempDir Path folder) throws IOException {
    Workbooks book = new Workbooks().strings("<si><t>" + "x".repeat(1 << 20) + "</t></si>");
    byte[] half =
        book.sheet("S", row("a") + "<row><c t='s'><v>0</v></c></row>".repeat(300)).bytes();
    Path zip = Files.write(folder.resolve("a"), Reading.zip("a.xlsx", half, "b.xlsx", half));

    assertThatThrownBy(
            () -> RowReader.read(InputFile.of(zip, "a.zip"), Layout.ANY, row -> {}, done -> {}))
        .hasMessageContaining("a.zip: it unpacks to more than 512 MiB");
  }

  private static String styled(String number) {
    return "<c s='1'><v>" + number + "</v></c>";
  }

  private static Object cell(Workbooks book, String cell, String settings) throws IOException {
    byte[] bytes = book.sheet("S", row("a") + "<row>" + cell + "</row>").bytes();
    Layout layout = layout("fields: [{name: a" + settings + "}]");
    return ((Map<?, ?>) payloads(bytes, layout).get(0)).get("a");
  }

  private static byte[] book(String rows) throws IOException {
    return new Workbooks().sheet("S", rows).bytes();
  }

  private static String each(int count, String format) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(format, i))
        .collect(Collectors.joining());
  }
}
