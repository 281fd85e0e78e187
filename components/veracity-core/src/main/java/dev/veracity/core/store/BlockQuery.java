package dev.veracity.core.store;

import dev.veracity.core.record.Destination;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.util.Set;
import javax.annotation.Nullable;

/**
 * Narrows a scan. The store may give blocks with no matching record, but misses none that has one,
 * and the profile, input type and record type always match.
 */
public final class BlockQuery {
  private final String profile;
  private final InputType inputType;
  @Nullable private final String udrType;
  private final Set<State> states;
  @Nullable private final Destination releasedTo;
  private final boolean untriedOnly;

  public BlockQuery(
      String profile,
      InputType inputType,
      @Nullable String udrType,
      Set<State> states,
      @Nullable Destination releasedTo,
      boolean untriedOnly) {
    this.profile = profile;
    this.inputType = inputType;
    this.udrType = udrType;
    this.states = states;
    this.releasedTo = releasedTo;
    this.untriedOnly = untriedOnly;
  }

  public String profile() {
    return profile;
  }

  public InputType inputType() {
    return inputType;
  }

  /** Null for any. */
  @Nullable
  public String udrType() {
    return udrType;
  }

  /** A record must have one of them. */
  public Set<State> states() {
    return states;
  }

  /** If set, a record must be pending for it. Agents poll this, so it must be cheap. */
  @Nullable
  public Destination releasedTo() {
    return releasedTo;
  }

  /** If set, a record must be neither pending, tried nor staged. */
  public boolean untriedOnly() {
    return untriedOnly;
  }
}
