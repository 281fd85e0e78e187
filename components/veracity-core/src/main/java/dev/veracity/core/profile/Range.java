package dev.veracity.core.profile;

import java.util.function.Function;
import javax.annotation.Nullable;

/** A field's {@code min} and {@code max}. Both are optional, and are themselves allowed. */
public final class Range<T extends Comparable<T>> {
  @Nullable private final T min;
  @Nullable private final T max;
  private final String minText;
  private final String maxText;

  Range(Setting field, Function<String, T> readMin, Function<String, T> readMax) {
    this.min = field.optional("min", readMin);
    this.max = field.optional("max", readMax);
    this.minText = min == null ? "" : field.get("min").text();
    this.maxText = max == null ? "" : field.get("max").text();
    if (min != null && max != null && min.compareTo(max) > 0) {
      throw field
          .get("min")
          .error("min " + minText + " is above max " + maxText + ", so nothing fits. Swap them.");
    }
  }

  public boolean startsAfter(T value) {
    return min != null && value.compareTo(min) < 0;
  }

  public boolean endsBefore(T value) {
    return max != null && value.compareTo(max) > 0;
  }

  /** As the profile spells it. */
  public String minText() {
    return minText;
  }

  public String maxText() {
    return maxText;
  }
}
