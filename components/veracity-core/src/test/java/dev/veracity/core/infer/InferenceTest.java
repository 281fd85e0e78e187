package dev.veracity.core.infer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
  private static final LocalDateTime START = LocalDateTime.of(2021, 1, 1, 7, 5, 9);

  @TempDir Path folder;

  static Stream<Arguments> columns() {
    return Stream.of(
        column("size", ", type: integer", i -> i % 4 == 0 ? "oops" : i),
        column("size", ", type: integer", i -> i % 4 > 0 ? "N/A" : i),
        column("size", ", type: integer", i -> i == 7 ? "7.5" : i == 9 ? "009" : i),
        column("size", ", type: integer", i -> i == 7 ? "" : i),
        column("size", ", type: integer, allowEmpty: true", i -> i % 10 == 0 ? " " : i),
        column("size", ", type: integer", i -> i % 2),
        column("size", ", type: bigInteger", i -> 3_000_000_000L + i),
        column("size", ", type: integer", i -> i + ".0"),
        column("size", ", type: bigInteger", i -> 3_000_000_000L + i + ".0"),
        column("price", ", type: decimal", i -> i + ".00"),
        column("price", ", type: decimal", i -> i + (i % 10 == 0 ? ".5" : ".0")),
        column("price", ", type: decimal", i -> i % 10 == 0 ? i + ".5" : i),
        column("price", ", type: decimal", i -> "1." + (100 + i) + ",25"),
        column("mass", ", type: float", i -> i + ".5e-9"),
        column("zip", "", i -> String.format("%05d", i * 431)),
        column("zip", "", i -> i == 1 ? "02134" : 10_000 + i),
        column("phone", "", i -> "+4670000" + (1000 + i)),
        column("sim", "", i -> "8946000000000000" + (1000 + i)),
        column("paid", ", type: boolean", i -> i % 9 == 0 ? "maybe" : i % 2 == 0 ? "yes" : "No"),
        column("isPaid", ", type: boolean", i -> i % 2),
        column("sex", ", values: [F, M]", i -> i % 3 == 0 ? "M" : "F"),
        column("unit", ", values: [EUR, USD]", i -> i == 1 ? "XX" : i == 2 ? "eur" : money(i)),
        column("town", "", i -> i % 10 == 0 ? "Town " + (char) ('a' + i / 10) : money(i)),
        column("order_id", ", type: bigInteger, key: true", i -> i == 9 ? 8 : i),
        column("order_id", ", type: integer", i -> i / 2),
        column("token", ", type: guid, key: true", i -> new UUID(i, i)),
        column("note", ", type: longText", i -> "x".repeat(i == 3 ? 4001 : i + 1)),
        column("unused", ", allowEmpty: true", i -> ""),
        column("at", ", type: dateTime", i -> i % 5 == 0 ? "soon" : START.plusDays(i)),
        column("version", "", i -> "1." + (i % 12 + 1) + "." + (10 + i % 17)));
  }

  @ParameterizedTest(name = "{0}{1}")
  @MethodSource("columns")
  void aColumnGetsWhatMostOfItsValuesSupport(String name, String settings, IntFunction<?> value)
      throws IOException {
    assertThat(draftOf(name, 200, value)).contains("- {name: " + name + settings + "}\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dd.MM.yyyy",
        "M/d/yyyy h:mm a",
        "dd/MM/yy",
        "yyyy/MM/dd HH:mm:ss",
        "MMM d, yyyy",
        "dd-MMM-yyyy",
        "yyyyMMdd",
        "HH:mm"
      })
  void aDateFormatIsGivenWhenTheValuesProveIt(String format) throws IOException {
    DateTimeFormatter written = DateTimeFormatter.ofPattern(format, Locale.US);
    String yaml = draftOf("at", 200, i -> i == 5 ? "never" : written.format(START.plusDays(i)));

    assertThat(fields(yaml).get(0).dates().format()).isEqualTo(format);
    assertThat(yaml).contains("# 1 of 200 values will fail, such as [never].");
  }

  @Test
  void whatNothingProvesIsLeftToTheReader() throws IOException {
    assertThat(draftOf("at", 12, i -> "03/" + (i + 1) + "/2021"))
        .contains("d/M/yyyy or M/d/yyyy", "{name: at, type: dateTime}");
    assertThat(draftOf("price", 12, i -> "1," + (200 + i)))
        .contains("Add decimalMark", "{name: price, type: decimal}");
  }

  @Test
  void aFewRowsProveNoListAndNoKey() throws IOException {
    assertThat(draftOf("unit", 12, InferenceTest::money)).contains("{name: unit}");
    assertThat(draftOf("id", 12, i -> i)).contains("{name: id, type: integer}");
  }

  @Test
  void theWholeOfALargeFileCounts() throws IOException {
    assertThat(draftOf("id", 200_000, i -> i < 20_000 ? "pending" : i / 2))
        .contains("{name: id, type: integer}", "picked at random");
    assertThat(draftOf("id", 300_000, i -> i / 2)).contains("{name: id, type: integer}");
  }

  @Test
  void nestedJsonGivesPaths() throws IOException {
    String row = "{'buyer': %s, 'items': [{'count': 1, 'gift': true}, {'count': %d}]}\n";
    String rows =
        lines(100, i -> String.format(row, i == 0 ? "'none'" : "{'zip': '0" + i + "'}", i));

    assertThat(draft("orders.jsonl", rows.replace('\'', '"')))
        .contains(
            "{name: buyer.zip}",
            "{name: 'items[*].count', type: integer}",
            "{name: 'items[*].gift', type: boolean, allowEmpty: true}")
        .doesNotContain("{name: buyer,", "{name: buyer}");
  }

  @Test
  void anyNameOrValueGivesAProfileThatLoads() throws IOException {
    List<String> names = List.of("a: b", "#x", "it's", "two\nlines", "NO", "<<", "\u0007", "a.b");
    String rows =
        lines(
            60,
            i -> {
              Map<String, Object> row = new LinkedHashMap<>(Map.of(".", 1, "[*]", 2, "", 3));
              names.forEach(name -> row.put(name, i % 2 == 0 ? name : "}\n- x"));
              row.put("n", i == 0 ? "\n\u2028: [" : i);
              return Json.write(row) + "\n";
            });

    List<Field> fields = fields(draft("2021 (1).jsonl", rows));

    assertThat(fields).extracting(Field::name).startsWith(names.toArray(String[]::new)).hasSize(9);
    assertThat(fields.get(3).values()).containsExactly("two\nlines", "}\n- x");
  }

  @Test
  void theTablesOfAnArchiveShareTheirFields() throws IOException {
    Path path = folder.resolve("parts-2021-06.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
      zip.putNextEntry(new ZipEntry("a.csv"));
      zip.write(("price,size\n" + "1.5,1\n".repeat(99)).getBytes(StandardCharsets.UTF_8));
      zip.putNextEntry(new ZipEntry("b.csv"));
      zip.write("Price,note\n2.5,a\n".getBytes(StandardCharsets.UTF_8));
    }

    assertThat(draft(path))
        .contains("name: parts\n", "price, type: decimal}", "size, type: integer, allowEmpty: true")
        .doesNotContain("Price");
  }

  @Test
  void aFileWithNoRowsIsRefused() {
    assertThatThrownBy(() -> draft("a.csv", "a,b\n"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("a.csv has no rows");
  }

  private static Arguments column(String name, String settings, IntFunction<Object> value) {
    return Arguments.of(name, settings, value);
  }

  private static String money(int row) {
    return row % 2 == 0 ? "EUR" : "USD";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining());
  }

  private String draftOf(String name, int rows, IntFunction<?> value) throws IOException {
    return draft("a.csv", name + ";other\n" + lines(rows, i -> value.apply(i) + ";x\n"));
  }

  private String draft(String name, String text) throws IOException {
    return draft(Files.writeString(folder.resolve(name), text));
  }

  private static String draft(Path path) {
    InputFile file = InputFile.of(path, path.getFileName().toString());
    String yaml = Inference.draft(file, null, Progress.NONE);
    assertThat(fields(yaml)).isNotEmpty();
    return yaml;
  }

  private static List<Field> fields(String yaml) {
    return ProfileReader.check(yaml, "the draft", Functions.builtIn()).type("row").fields();
  }
}
