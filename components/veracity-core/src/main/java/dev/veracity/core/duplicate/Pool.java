package dev.veracity.core.duplicate;

import dev.veracity.core.profile.Profile;
import java.util.List;

/** The two kinds of key that a profile remembers, each until an age of its own. */
public enum Pool {
  ROWS,
  FILES;

  /** Its number in the store. */
  public long of(Profile profile) {
    return DuplicateCheck.digest(profile.name(), List.of(name()), 0).high();
  }
}
