package dev.veracity.core.job;

import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.selection.StoredRecord;

/** The rule of one kind of job. */
interface Action {

  /** Tells the step exactly one thing about the record: changed, deleted, skipped or failed. */
  void apply(StoredRecord record, Step step);

  /** Whether it can take back a release that no agent has claimed. All others skip such records. */
  default boolean recalls() {
    return false;
  }

  /** Refuses a caller who may not see or change the fields that it names. */
  default void permit(Caller caller, Profile profile) {}
}
