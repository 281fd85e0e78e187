package dev.veracity.core.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFileTest {
  @TempDir Path folder;

  @Test
  void hashIsSha256() throws IOException {
    assertThat(file("abc").hash())
        .isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  }

  @Test
  void missingFileOrFolderIsAWrongCall() {
    assertThatThrownBy(() -> InputFile.of(folder.resolve("no"), "no"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("does not exist");
    assertThatThrownBy(() -> InputFile.of(folder, "x"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("is a folder");
  }

  @Test
  void diskFailureIsNotACancellation() throws IOException {
    InputFile file = file("a\n1\n");
    Files.delete(file.path());

    assertThatThrownBy(() -> RowReader.read(file, Layout.ANY, row -> {}, done -> {}))
        .isInstanceOf(UncheckedIOException.class);
  }

  @Test
  void handlersExceptionPassesThroughUnchanged() throws IOException {
    RuntimeException thrown = new IllegalArgumentException("mine");
    RowHandler failing =
        row -> {
          throw thrown;
        };
    for (Object content : List.of("a\n\"1\"", "[{}]", "{}", Reading.zip("a", "a\n1"))) {
      InputFile file = file(content);

      assertThatThrownBy(() -> RowReader.read(file, Layout.ANY, failing, done -> {}))
          .isSameAs(thrown);
    }
  }

  @Test
  void progressRisesToTheFilesSize() throws IOException {
    String text = IntStream.range(0, 100_000).mapToObj(i -> i + "\n").collect(Collectors.joining());
    for (Object content : List.of(text, Reading.gzip(text), Reading.zip("a", text, "b", text))) {
      InputFile file = file(content);
      List<Long> positions = new ArrayList<>();

      RowReader.read(file, Layout.ANY, row -> {}, positions::add);

      assertThat(positions).isSorted().endsWith(file.size());
      assertThat(positions).anyMatch(p -> p > file.size() / 4 && p < file.size() * 3 / 4);
    }
  }

  private InputFile file(Object content) throws IOException {
    return InputFile.of(Files.write(folder.resolve("in"), Reading.bytes(content)), "in");
  }
}
