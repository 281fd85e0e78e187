package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClockChangeTest {
  private static final ZoneId STOCKHOLM = ZoneId.of("Europe/Stockholm");

  /** There they read 02:30, 02:50, and then 02:10 and 02:30 again. */
  private static final List<String> TIMES =
      List.of(
          "2020-10-25T00:30:00Z",
          "2020-10-25T00:50:00Z",
          "2020-10-25T01:10:00Z",
          "2020-10-25T01:30:00Z");

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void recordsOfTheHourWhenClocksGoBackKeepTheirTimesAndOrder(
      TestDatabase database, @TempDir Path folder) throws Exception {
    StoreSettings settings = database.fresh(folder);
    TimeZone before = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone(STOCKHOLM));
    try {
      for (String time : TIMES) {
        Clock clock = Clock.fixed(Instant.parse(time), STOCKHOLM);
        try (Desk desk = new Desk(settings, Files.createTempDirectory(folder, "files"), clock)) {
          desk.ingest("sku,price\n" + time + ",-1\n");
        }
      }

      try (Desk desk = new Desk(settings, folder, Clock.system(STOCKHOLM))) {
        assertThat(desk.values(desk.all(), "payload.sku", "insert_time")).isEqualTo(TIMES);
        assertThat(desk.values("insert_time"))
            .extracting(time -> Instant.parse(time).toString())
            .isEqualTo(TIMES);
        assertThat(desk.values(desk.where("insert_time > '2020-10-25T02:00:00+01:00'"), "id"))
            .containsExactly("3", "4");
      }
    } finally {
      TimeZone.setDefault(before);
    }
  }
}
