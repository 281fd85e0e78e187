package dev.veracity.core.profile;

import java.util.List;
import java.util.Locale;

/** When a field, transform or check runs: as a row is read, or as it leaves. */
public enum Phase {
  RUNTIME,
  EXPORT;

  /** The phases that these settings name, in order. */
  static List<Phase> of(Setting settings) {
    String word = settings.has("phase") ? settings.get("phase").text() : "runtime";
    return word.equals("both")
        ? List.of(values())
        : List.of(valueOf(word.toUpperCase(Locale.ROOT)));
  }

  /** As a profile spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
