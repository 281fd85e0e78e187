package dev.veracity.benchmarks;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.cli.demo.CallRecords;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoodRowDigestTest {
  @Test
  void acceptsOnlyTheSameRowsInTheSameOrder(@TempDir Path folder) throws Exception {
    Path csv = folder.resolve("calls.csv");
    CallRecords.write(csv, 10, 0, 1);
    List<String> lines = Files.readAllLines(csv);
    GoodRowDigest good = GoodRowDigest.ofInput(csv);

    assertThatCode(() -> good.verify(csv)).doesNotThrowAnyException();

    Files.write(csv, lines.subList(0, 10));
    assertThatThrownBy(() -> good.verify(csv)).hasMessage("Delivered 9 rows, not 10");

    Collections.swap(lines, 1, 2);
    Files.write(csv, lines);
    assertThatThrownBy(() -> good.verify(csv)).hasMessageContaining("differ");
  }
}
