package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.veracity.core.monitor.Metric;
import dev.veracity.core.monitor.Monitor;
import dev.veracity.core.monitor.Series;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Request;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The numbers that a monitoring system gets. */
class MonitorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void gaugesFollowTheRecordsAndCountersNeverFall(TestDatabase database) {
    try (Desk desk = new Desk(database, folder)) {
      desk.quarantine(5);
      desk.repair(desk.where("id <= 2"), "price=1");
      desk.release(desk.where("id <= 3"));
      desk.collect(desk.all());
      desk.release(desk.where("id = 3"));
      desk.collect(desk.all());
      desk.release(desk.where("id = 5"));

      assertThat(desk.operations.monitor().read(OPERATOR))
          .contains(
              entry(series(Metric.RECORDS).with("state", "NEW"), 3L),
              entry(series(Metric.RECORDS).with("state", "UPDATED"), 0L),
              entry(series(Metric.RECORDS).with("state", "REPROCESSED"), 2L),
              entry(series(Metric.BACKLOG).with("error_code", "RANGE"), 3L),
              entry(series(Metric.PENDING), 1L));

      run(desk, "set-state", Map.of("ids", 1, "to", "NEW"));
      run(desk, "set-state", Map.of("ids", 4, "to", "REPROCESSED"));
      run(desk, "delete", Map.of("where", "id in (2, 3)", "yes", true));

      assertThat(desk.operations.monitor().read(OPERATOR))
          .contains(
              entry(series(Metric.BACKLOG).with("error_code", "RANGE"), 2L),
              entry(series(Metric.CAPTURED), 5L),
              entry(series(Metric.DELIVERED), 2L),
              entry(series(Metric.FAILED_AGAIN), 2L));
    }
  }

  @Test
  void ageIsThatOfTheOldestRecordThatStillWaits() {
    try (Desk desk = new Desk(TestDatabase.H2, folder)) {
      desk.quarantine(1);
      desk.quarantine(2);
      Instant first = desk.store.blocks().containing(1).label().insertTime();
      Instant second = desk.store.blocks().containing(2).label().insertTime();
      Instant now = first.plusSeconds(3600);
      Monitor monitor = new Monitor(desk.store, Clock.fixed(now, ZoneOffset.UTC));
      assertThat(monitor.read(OPERATOR)).containsEntry(series(Metric.OLDEST), 3600L);

      run(desk, "mark-delete", Map.of("ids", 1));
      assertThat(monitor.read(OPERATOR))
          .containsEntry(series(Metric.OLDEST), Duration.between(second, now).toSeconds());

      run(desk, "set-state", Map.of("ids", 1, "to", "NEW"));
      assertThat(monitor.read(OPERATOR)).containsEntry(series(Metric.OLDEST), 3600L);

      run(desk, "mark-delete", Map.of("all", true));
      assertThat(monitor.read(OPERATOR)).containsEntry(series(Metric.OLDEST), 0L);
    }
  }

  @Test
  void rareErrorCodesShareOneLabel() {
    try (Desk desk = new Desk(TestDatabase.H2, folder)) {
      StringBuilder checks = new StringBuilder("    checks:\n");
      StringBuilder rows = new StringBuilder("sku,price\n");
      for (int n = 0; n < 70; n++) {
        checks.append("      - {code: CODE_" + n + ", expect: 'payload.price != " + n + "'}\n");
        rows.append("p" + n + "," + n + "\n");
      }
      desk.use(Desk.PARTS + checks);
      desk.ingest(rows.toString());

      Map<Series, Long> values = desk.operations.monitor().read(OPERATOR);
      assertThat(values.keySet())
          .filteredOn(series -> series.toString().contains("error_code"))
          .hasSize(51);
      assertThat(values).containsEntry(series(Metric.BACKLOG).with("error_code", "(other)"), 20L);
    }
  }

  private static Series series(Metric metric) {
    return new Series(metric, Map.of("profile", "parts", "input_type", "udr"));
  }

  private static void run(Desk desk, String operation, Map<String, ?> parameters) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("profile", "parts");
    Catalog.named(operation)
        .run(new Request(desk.operations, OPERATOR, all, Progress.NONE), result -> {});
  }
}
