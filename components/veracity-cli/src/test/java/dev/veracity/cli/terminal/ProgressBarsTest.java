package dev.veracity.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressBarsTest {
  private static final Screen TERMINAL = new Screen(true, true, 80);

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void longWorkOnATerminalGetsABarThatIsErasedAtTheEnd() {
    try (ProgressBars bars = bars(TERMINAL, Duration.ZERO)) {
      bars.update("Job 1", 1, 10);
      bars.update("Job 1", 5, 10);
      await().untilAsserted(() -> assertThat(err.toString()).contains("Job 1", "50%"));
    }
    assertThat(err.toString()).endsWith("\r\u001b[K");
  }

  @Test
  void shortOrUnwatchedWorkGetsNone() {
    try (ProgressBars quick = bars(TERMINAL, Duration.ofHours(1));
        ProgressBars piped = bars(Screen.NONE, Duration.ZERO)) {
      quick.update("Job 1", 5, 10);
      piped.update("Job 1", 5, 10);
    }
    assertThat(err.size()).isZero();
  }

  private ProgressBars bars(Screen screen, Duration patience) {
    return new ProgressBars(
        new PrintStream(err, true), screen, ProgressBars.Unit.RECORDS, patience);
  }
}
