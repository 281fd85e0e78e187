package dev.veracity.core.profile;

import java.util.Arrays;

/** What a profile does with a row or table that breaks one of its rules. */
public enum Handling {
  /** Nothing: it goes on. */
  KEEP("keep"),
  QUARANTINE("quarantine"),
  REMOVE("remove"),
  /** Removes it, and counts an error towards the success criteria. */
  REMOVE_AND_COUNT("removeAndCount"),
  /** Cancels its file. */
  FAIL("fail");

  private final String word;

  Handling(String word) {
    this.word = word;
  }

  static Handling of(Setting settings, String key, Handling usual) {
    return Arrays.stream(values())
        .filter(handling -> settings.has(key) && handling.word.equals(settings.get(key).text()))
        .findFirst()
        .orElse(usual);
  }

  public boolean removes() {
    return this == REMOVE || this == REMOVE_AND_COUNT;
  }

  /** As a profile spells it. */
  @Override
  public String toString() {
    return word;
  }
}
