package dev.veracity.core.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
  private static final List<String> NAMES = List.of("a", "b", "c", "d");

  @Property(seed = "11", tries = 300)
  void rowsSurviveWritingAndReading(@ForAll("tables") List<Row> rows) throws IOException {
    List<Object> payloads = rows.stream().map(Row::payload).collect(Collectors.toList());
    String csv = written("out.csv", rows);

    assertThat(Reading.payloads(csv, new Layout(NAMES, Set.of()))).isEqualTo(payloads);
    assertThat(Reading.payloads(csv, Layout.ANY)).isEqualTo(payloads);
    assertThat(Reading.payloads(written("out.jsonl", rows), Layout.ANY)).isEqualTo(payloads);
  }

  @Property(seed = "12", tries = 10)
  void rowsSurviveAcrossBuffersAndAGrowingHeader(@ForAll("tables") List<Row> some)
      throws IOException {
    List<Row> rows = new ArrayList<>();
    Collections.nCopies(20_000 / some.size(), some).forEach(rows::addAll);
    rows.add(Row.of(new Columns(List.of("late"), ','), new String[] {"x"}, null));

    List<SourceRow> read = Reading.rows(written("out.csv", rows), Layout.ANY);

    assertThat(read).hasSameSizeAs(rows);
    for (int i = 0; i < rows.size() - 1; i++) {
      Row expected = rows.get(i).with(FieldPath.parse("late"), "");
      assertThat(read.get(i).body()).isEqualTo(expected);
    }
  }

  @Provide
  Arbitrary<List<Row>> tables() {
    Arbitrary<String> cell =
        Arbitraries.of(
                "x", "é", "😀", ",", ";", "|", "\t", "\"", "\n", "\r", " ", "#", "\\", "\0", "\1",
                "\3", "\uFEFF")
            .list()
            .ofMaxSize(5)
            .map(parts -> String.join("", parts));
    return Arbitraries.integers()
        .between(1, NAMES.size())
        .map(width -> new Columns(NAMES.subList(0, width), ','))
        .flatMap(
            columns ->
                cell.array(String[].class)
                    .ofSize(columns.names().size())
                    .map(cells -> Row.of(columns, cells, null))
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(20));
  }

  private static String written(String name, List<Row> rows) throws IOException {
    Path target = Files.createTempDirectory("round-trip").resolve(name);
    try {
      return OutputFileTest.written(target, rows.toArray(new Body[0]));
    } finally {
      Files.deleteIfExists(target);
      Files.delete(target.getParent());
    }
  }
}
