package dev.veracity.core.infer;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** A type that a column may have, and how many of its values speak for it. */
final class Guess {
  private final Map<String, Object> settings = new LinkedHashMap<>();
  private final int votes;
  @Nullable private final String doubt;

  Guess(String type, int votes) {
    this(type, null, votes, null);
  }

  Guess(String type, @Nullable String format, int votes, @Nullable String doubt) {
    settings.put("type", type);
    if (format != null) {
      settings.put("format", format);
    }
    this.votes = votes;
    this.doubt = doubt;
  }

  Map<String, Object> settings() {
    return settings;
  }

  int votes() {
    return votes;
  }

  /** What the values leave open, for a person to settle. */
  @Nullable
  String doubt() {
    return doubt;
  }
}
