package dev.veracity.core.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatePatternTest {
  private static final List<ZoneId> ZONES =
      List.of(ZoneOffset.UTC, ZoneId.of("Europe/Stockholm"), ZoneId.of("America/Sao_Paulo"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "uuuu-MM-dd",
        "yyyy-MM-dd HH:mm:ss",
        "yyyy-MM-dd'T'HH:mm:ss",
        "yyyy-MM-dd'T'HH:mm:ssX",
        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
        "dd.MM.yyyy HH:mm",
        "MM/dd/uuuu HH",
        "yyyyMMdd",
        "ddMMyyyy",
        "yyyyMMddHHmmssSSS"
      })
  void fixedLayoutAgreesWithTheFormatter(String format) {
    assertThat(DateLayout.of(format)).isNotNull();
    DateTimeFormatter writer = DateTimeFormatter.ofPattern(format).withZone(ZoneOffset.UTC);
    List<DatePattern> patterns = List.of(DatePattern.of(format), DatePattern.ISO);
    Random random = new Random(1);
    int valid = 0;
    for (int i = 0; i < 4000; i++) {
      char[] chars = writer.format(Instant.ofEpochMilli(random.nextLong() >> 21)).toCharArray();
      for (int slips = random.nextInt(3); slips > 0; slips--) {
        chars[random.nextInt(chars.length)] = "00012234569 -t+".charAt(random.nextInt(15));
      }
      String text = new String(chars);
      ZoneId zone = ZONES.get(i % ZONES.size());
      for (DatePattern pattern : patterns) {
        assertThat(pattern.read(text, zone))
            .as(text)
            .isEqualTo(pattern.readWithFormatter(text, zone));
      }
      valid += patterns.get(0).read(text, zone) == null ? 0 : 1;
    }
    assertThat(valid).isBetween(1000, 3900);
  }
}
