package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/** Reads an age such as {@code 30d}. */
public final class Ages {
  private static final Map<Character, ChronoUnit> UNITS =
      Map.of(
          's',
          ChronoUnit.SECONDS,
          'm',
          ChronoUnit.MINUTES,
          'h',
          ChronoUnit.HOURS,
          'd',
          ChronoUnit.DAYS);

  private Ages() {}

  public static Duration parse(String text) {
    if (!text.matches("[0-9]{1,5}[smhd]")) {
      throw new UsageException(
          "'" + text + "' is not an age. Write up to five digits and s, m, h or d, as in 30d.");
    }
    int end = text.length() - 1;
    return Duration.of(Long.parseLong(text.substring(0, end)), UNITS.get(text.charAt(end)));
  }
}
