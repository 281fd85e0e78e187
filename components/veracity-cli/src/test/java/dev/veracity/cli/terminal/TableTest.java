package dev.veracity.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final List<String> COLUMNS = List.of("N", "TEXT");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Terminal terminal =
      new Terminal(out, new Screen(true, false, 14), OutputStream.nullOutputStream(), Screen.NONE);

  @Test
  void cutsTextByItsWidthOnScreenButNeverANumber() {
    Table table = Table.cutting(terminal, 2);
    table.add(COLUMNS, 12345, "東京都千代田区");
    table.print();

    assertThat(lines()).containsExactly("    N  TEXT", "─────  ───────", "12345  東京都…");
  }

  @Test
  void wrapsAtSpacesAndLosesNothing() {
    Table table = Table.plain(terminal);
    table.add(COLUMNS, 1, "one two three abcdefghijklm");
    table.print();

    assertThat(lines()).containsExactly("1  one two", "   three", "   abcdefghijk", "   lm");
  }

  @Test
  void printsBeforeTheLastRowAndHeadsAPageThatDiffers() {
    Table table = Table.cutting(terminal, 2);
    IntStream.range(0, 1000).forEach(i -> table.add(COLUMNS, 1, "a"));
    assertThat(lines()).hasSize(1002);

    table.add(List.of("N", "OTHER"), 1000, "b");
    table.print();
    assertThat(lines()).endsWith("", "   N  OTHER", "────  ─────", "1000  b");
  }

  private List<String> lines() {
    terminal.flush();
    return out.toString(StandardCharsets.UTF_8).lines().collect(Collectors.toList());
  }
}
