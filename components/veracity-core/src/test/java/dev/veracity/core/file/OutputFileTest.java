package dev.veracity.core.file;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.CsvScanner;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  private Path folder;
  private Path csv;

  @BeforeEach
  void chooseTarget(@TempDir Path temporary) {
    folder = temporary;
    csv = folder.resolve("out.csv");
  }

  @Test
  void headerIsTheUnionAndEveryRowHasItsWidth() throws IOException {
    assertThat(written(csv, row("a,b", "=1", "x,\n"), row("c,a", "3", "\""), row("b,a", "5", "6")))
        .isEqualTo("a,b,c\n=1,\"x,\n\",\n\"\"\"\",,3\n6,5,\n");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }

  @Test
  void csvIsRefusedOnceTheRowsHaveTooManyDifferentColumns() {
    Map<String, Integer> widest =
        IntStream.range(0, CsvScanner.MAX_COLUMNS).boxed().collect(toMap(n -> "c" + n, n -> n));
    try (OutputFile out = OutputFile.create(csv)) {
      out.write(new ValueBody(widest));
      out.write(row("c1", "1"));

      assertThatThrownBy(() -> out.write(row("more", "1"))).hasMessageContaining(".jsonl");
    }
  }

  @Test
  void objectsGoToCsvByTheirMembersAndOtherBodiesWhole() throws IOException {
    Body json = EncodedBody.ofText("{\"a\":1.50,\"b\":[1],\"c\":null}");

    assertThat(written(csv, json, new ValueBody(Map.of("b", true)), EncodedBody.ofText("text")))
        .isEqualTo("a,b,c,body\n1.50,[1],,\n,true,,\n,,,text\n");
  }

  @Test
  void jsonLinesKeepJsonTextButForItsLineBreaks() throws IOException {
    Body json = EncodedBody.ofText("{\r\n \"a\": 1.50, \"b\": \"\\n\"}");
    Path target = folder.resolve("out.jsonl");

    assertThat(written(target, json, row("a,b", "é\"", "\n"), new ValueBody("x")).lines())
        .containsExactly(
            "{ \"a\": 1.50, \"b\": \"\\n\"}",
            "{\"a\":\"é\\\"\",\"b\":\"\\n\"}",
            "{\"body\":\"x\"}");
  }

  @Test
  void singleEmptyCellSurvives() throws IOException {
    assertThat(Reading.payloads(written(csv, row("a", "")), Layout.ANY))
        .containsExactly(Map.of("a", ""));
  }

  @Test
  void rollBackTakesBackRowsAndTheirColumns() throws IOException {
    try (OutputFile out = OutputFile.create(csv)) {
      out.write(row("x", "0"));
      out.rollBack();
      out.write(row("a", "1"));
      out.mark();
      out.write(row("b", "2".repeat(100_000)));
      out.rollBack();
      out.write(row("a", "3"));
      out.finish();
    }

    assertThat(Files.readString(csv)).isEqualTo("a\n1\n3\n");
  }

  @Test
  void fileWithNoRowsIsEmptyOrHasTheExpectedHeader() throws IOException {
    try (OutputFile out = OutputFile.create(csv)) {
      out.expect(List.of("a", "b"));
      out.finish();
    }

    assertThat(Files.readString(csv)).isEqualTo("a,b\n");
    assertThat(written(folder.resolve("empty.csv"))).isEmpty();
  }

  @Test
  void closingBeforePublishingLeavesNothing() {
    try (OutputFile out = OutputFile.create(csv)) {
      out.write(row("a", "1"));
      out.write(row("b", "2"));
      out.sync();
      assertThat(csv).doesNotExist();
    }

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void existingFileOrMissingFolderIsAWrongCall() throws IOException {
    Files.writeString(csv, "mine");

    assertThatThrownBy(() -> OutputFile.create(csv)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> OutputFile.create(folder.resolve("no/out.csv")))
        .isInstanceOf(UsageException.class);
  }

  @Test
  void fileThatAppearsMeanwhileIsNotOverwritten() throws IOException {
    try (OutputFile early = OutputFile.create(csv);
        OutputFile late = OutputFile.create(csv)) {
      early.sync();
      Files.writeString(csv, "mine");

      assertThatThrownBy(early::publish).hasMessageContaining("taken that name");
      assertThatThrownBy(late::sync).hasMessageContaining("taken that name");
    }
    assertThat(csv).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }

  @Test
  void leftoverOfAKilledProcessIsRemoved() throws IOException {
    Files.createFile(folder.resolve(".out.csv.1f-2e.tmp"));
    Path other = Files.createFile(folder.resolve(".other.csv.1f-2e.tmp"));

    written(csv);

    assertThat(folder.toFile().list()).containsOnly("out.csv", ".other.csv.1f-2e.tmp");
    assertThat(Files.getPosixFilePermissions(csv)).isEqualTo(Files.getPosixFilePermissions(other));
  }

  @Test
  void textThatUtf8CannotHoldFailsAndIsNotReplaced() {
    assertThatThrownBy(() -> written(csv, row("a", "\uD800")))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("surrogate");
    assertThat(folder).isEmptyDirectory();
  }

  private static Row row(String names, String... cells) {
    return Row.of(new Columns(List.of(names.split(",")), ';'), cells, null);
  }

  static String written(Path target, Body... bodies) throws IOException {
    try (OutputFile out = OutputFile.create(target)) {
      List.of(bodies).forEach(out::write);
      out.finish();
    }
    return Files.readString(target);
  }
}
