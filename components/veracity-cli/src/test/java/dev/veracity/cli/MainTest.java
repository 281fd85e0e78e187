package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** What only a process of its own can show. */
class MainTest extends CommandTest {
  @Test
  void closedPipeEndsTheCommandQuietly() throws Exception {
    write("parts.csv", "sku,price,note\n" + "a,free,\n".repeat(5000));
    ingest();
    Process search = start("search", "parts", "--json");

    assertThat(search.getInputStream().read()).isEqualTo('{');
    search.getInputStream().close();

    assertThat(search.getErrorStream()).isEmpty();
    assertThat(search.waitFor()).isZero();
  }

  @Test
  void outputIsUtf8InAnyLocale() throws Exception {
    ingest();
    Process search = start("search", "parts");

    assertThat(new String(search.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("Malmö");
    assertThat(search.waitFor()).isZero();
  }

  @Test
  void debugAddsTheStackTrace() throws Exception {
    Process show = start("--debug", "show", "1");

    assertThat(new String(show.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("There is no store", "at dev.veracity.cli.");
    assertThat(show.waitFor()).isEqualTo(2);
  }
}
