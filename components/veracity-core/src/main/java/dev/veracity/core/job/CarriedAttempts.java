package dev.veracity.core.job;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.record.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.Nullable;

/**
 * The counts of {@link RuleMarks} as text that travels with a replay. A message that a queue
 * accepts may come back as a new record, and a rule that counted from 0 again would never end.
 */
public final class CarriedAttempts {
  private static final int MAX_TEXT = 16_000;

  private CarriedAttempts() {}

  /** Null if no rule has released the record. */
  @Nullable
  public static String of(String profile, Status status) {
    if (status.marks().isEmpty()) {
      return null;
    }
    Map<String, Object> counts = new TreeMap<>();
    status
        .marks()
        .forEach(
            (mark, count) -> {
              if (RuleMarks.isOne(mark) && !mark.equals(RuleMarks.RELEASED)) {
                counts.put(mark.substring(RuleMarks.RELEASED.length()), count);
              }
            });
    return counts.isEmpty() ? null : Json.write(Map.of(profile, counts));
  }

  /**
   * The marks for a new record of this profile. Any sender can write the text, so it may be junk.
   */
  public static Map<String, String> marks(String profile, String text) {
    Object counts;
    try {
      counts = text.length() > MAX_TEXT ? null : Json.members(text).get(profile);
    } catch (UsageException notOurs) {
      return Map.of();
    }
    Map<String, String> marks = new HashMap<>();
    if (counts instanceof Map) {
      ((Map<?, ?>) counts)
          .forEach(
              (rule, count) -> {
                if (!rule.equals("") && String.valueOf(count).matches("[0-9]{1,2}")) {
                  marks.put(RuleMarks.RELEASED + rule, String.valueOf(count));
                }
              });
    }
    return marks;
  }
}
