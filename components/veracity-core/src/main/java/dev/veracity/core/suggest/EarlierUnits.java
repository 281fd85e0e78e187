package dev.veracity.core.suggest;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.profile.Field;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * The units that repaired records had when they were captured. Once the kilograms are gone from a
 * field, the pounds that are left must not pass for its only unit.
 */
final class EarlierUnits {
  private final Map<String, Integer> counts = new HashMap<>();
  private int sampled;
  private int repaired;

  /** Notes a repaired record, with its body as captured if it is in the sample. */
  void add(Field field, @Nullable Body captured, Body present) {
    repaired++;
    if (captured == null || !captured.hasFields()) {
      return;
    }
    sampled++;
    for (FieldPath path : field.path().expand(captured)) {
      Object value = captured.get(path);
      boolean changed =
          value instanceof String
              && ((String) value).length() <= Room.LONGEST_VALUE
              && !value.equals(present.get(path));
      Amount amount = changed ? Amount.read(Texts.trim(String.valueOf(value))) : null;
      if (amount != null && amount.known && !amount.unit.isEmpty()) {
        counts.merge(amount.unit, 1, Integer::sum);
      }
    }
  }

  /** About how many values had each unit. */
  Map<String, Long> estimate() {
    Map<String, Long> estimate = new HashMap<>();
    counts.forEach((unit, count) -> estimate.put(unit, (long) count * repaired / sampled));
    return estimate;
  }
}
