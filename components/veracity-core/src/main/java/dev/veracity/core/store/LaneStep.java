package dev.veracity.core.store;

import java.util.function.UnaryOperator;

/** A change to the count of one lane. The store may apply it more than once, and keeps the last. */
public final class LaneStep {
  private final String profile;
  private final String source;
  private final String key;
  private final UnaryOperator<Lane> change;

  /** The source is a file or topic, and the key 64 hex digits that stand for one lane of it. */
  public LaneStep(String profile, String source, String key, UnaryOperator<Lane> change) {
    this.profile = profile;
    this.source = source;
    this.key = key;
    this.change = change;
  }

  public String profile() {
    return profile;
  }

  public String source() {
    return source;
  }

  public String key() {
    return key;
  }

  public Lane applyTo(Lane lane) {
    return change.apply(lane);
  }
}
