package dev.veracity.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a monitoring system gets over HTTP. */
class MonitoringTest {
  @Test
  void metricsAreOfOnesOwnProfilesAndHealthSaysOnlyUpOrDown(@TempDir Path folder) {
    try (TestConsole console = new TestConsole(folder)) {
      console.ingest("calls", "bad.csv", TestConsole.HEADER + "1,+4670000001,-1,EUR,a\n");

      assertThat(console.as("viewer").get("/metrics").ok().body())
          .contains(
              "veracity_records{input_type=\"udr\",profile=\"calls\",state=\"NEW\",} 1.0",
              "veracity_backlog{error_code=\"RANGE\",input_type=\"udr\",profile=\"calls\",} 1.0",
              "veracity_captured_total{input_type=\"udr\",profile=\"calls\",} 1.0",
              "# TYPE veracity_delivered_total counter",
              "# TYPE veracity_failed_again_total counter",
              "# TYPE veracity_pending gauge",
              "# TYPE veracity_oldest_age_seconds gauge");
      assertThat(console.as("outsider").get("/metrics").ok().body())
          .contains("parts")
          .doesNotContain("calls", "RANGE");
      assertThat(console.anonymous().get("/health").ok().body()).isEqualTo("{\"status\":\"UP\"}");

      console.operations().close();
      Answer down = console.anonymous().get("/health");
      assertThat(down.status()).isEqualTo(503);
      assertThat(down.body()).isEqualTo("{\"status\":\"DOWN\"}");
    }
  }
}
