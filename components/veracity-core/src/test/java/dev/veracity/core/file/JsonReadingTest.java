package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.gzip;
import static dev.veracity.core.file.Reading.rows;
import static dev.veracity.core.message.CsvScanner.MAX_ROW_CHARS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.veracity.core.message.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class JsonReadingTest {
  @Test
  void everyLineIsHandedOnEvenIfItIsNotJson() throws IOException {
    assertThat(rows(gzip("\uFEFF{\"a\": 1.50}\r\n\n{\"a\":\n oops"), Layout.ANY))
        .extracting(SourceRow::line, row -> row.body().text())
        .containsExactly(tuple(1L, "{\"a\": 1.50}"), tuple(3L, "{\"a\":"), tuple(4L, " oops"));
  }

  @Test
  void nameTellsJsonLinesWhoseFirstLineIsBroken() throws IOException {
    assertThat(rows("a.jsonl", "oops\n{}\n", Layout.ANY))
        .extracting(row -> row.body().text())
        .containsExactly("oops", "{}");
  }

  @Test
  void linesMayHoldArrays() throws IOException {
    assertThat(texts("[1,2]\n[3]\n")).containsExactly("[1,2]", "[3]");
  }

  @Test
  void indentedObjectsAreOneRowEach() throws IOException {
    assertThat(rows("{\n \"a\": 1\n}\n{\n}\n", Layout.ANY))
        .extracting(SourceRow::line, row -> row.body().text())
        .containsExactly(tuple(1L, "{\n \"a\": 1\n}"), tuple(4L, "{\n}"));
  }

  @Test
  void elementsKeepTheirExactTextWhereverBuffersEnd() throws IOException {
    List<String> kinds =
        List.of("{ \"é\" : [1, {}] }", "\"a\\\"]\\u0041\"", "-1.50e3", "0", "null", "true", "[ ]");
    List<String> gaps = List.of(",", " , ", ",\r\n  ");
    Random random = new Random(7);
    List<String> elements = new ArrayList<>(List.of("{}"));
    StringBuilder array = new StringBuilder("[{}");
    for (int i = 0; i < 100_000; i++) {
      String element = kinds.get(random.nextInt(kinds.size()));
      elements.add(element);
      array.append(gaps.get(random.nextInt(gaps.size()))).append(element);
    }

    assertThat(texts(array + "]").equals(elements)).isTrue();
  }

  @Test
  void brokenArrayCancelsAtItsLineWithoutQuotingIt() {
    assertThat(cancellation("[{},\n{\"a\": secret}]", Layout.ANY))
        .contains("line 2")
        .doesNotContain("secret");
    assertThat(cancellation("[{},\n{}", Layout.ANY)).contains("cut short");
  }

  @Test
  void inputPastALimitCancels() {
    String huge = "{\"a\":\"" + "x".repeat(MAX_ROW_CHARS) + "\"}";

    assertThat(cancellation("{}\n" + huge, Layout.ANY)).contains("line 2", "limit");
    assertThat(cancellation("[{},\n" + huge + "]", Layout.ANY)).contains("line 2", "limit");
    assertThat(cancellation("[".repeat(100_000), Layout.ANY)).contains("nested deeper");
  }

  @Test
  void recordPastTheDepthLimitHasNoFields() throws IOException {
    String atLimit = "{\"a\":".repeat(Json.MAX_DEPTH) + "1" + "}".repeat(Json.MAX_DEPTH);
    String deep = "{\"a\":".repeat(100_000) + "1" + "}".repeat(100_000);

    assertThat(rows(atLimit + "\n" + deep, Layout.ANY))
        .extracting(row -> row.body().hasFields())
        .containsExactly(true, false);
  }

  private static List<String> texts(String json) throws IOException {
    return rows(json, Layout.ANY).stream().map(r -> r.body().text()).collect(Collectors.toList());
  }
}
