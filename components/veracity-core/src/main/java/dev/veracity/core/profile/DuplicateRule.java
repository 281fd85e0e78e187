package dev.veracity.core.profile;

import java.util.Arrays;
import java.util.List;

/** What makes a row a duplicate, and what becomes of it. */
public final class DuplicateRule {
  /** What two rows must share. */
  public enum By {
    ROW("row"),
    KEY("key"),
    KEY_ACROSS_RUNS("keyAcrossRuns");

    private final String word;

    By(String word) {
      this.word = word;
    }

    /** As a profile spells it. */
    @Override
    public String toString() {
      return word;
    }
  }

  private final By by;
  private final Handling action;

  DuplicateRule(Setting settings, List<Field> fields) {
    Setting word = settings.get("by");
    by = Arrays.stream(By.values()).filter(b -> b.word.equals(word.text())).findAny().orElseThrow();
    action = Handling.of(settings, "action", Handling.QUARANTINE);
    if (by != By.ROW && fields.stream().noneMatch(Field::key)) {
      throw word.error("the type has no key. Give a field key: true, or compare by: row.");
    }
  }

  public By by() {
    return by;
  }

  /** {@code QUARANTINE} or {@code REMOVE}. */
  public Handling action() {
    return action;
  }
}
