package dev.veracity.core.store;

import java.util.Objects;

/** What a job did to its records. */
public final class JobCounts {
  private final long changed;
  private final long skipped;
  private final long failed;
  private final long valid;

  public JobCounts(long changed, long skipped, long failed, long valid) {
    this.changed = changed;
    this.skipped = skipped;
    this.failed = failed;
    this.valid = valid;
  }

  public long changed() {
    return changed;
  }

  public long skipped() {
    return skipped;
  }

  public long failed() {
    return failed;
  }

  /** How many of those changed have no error now. */
  public long valid() {
    return valid;
  }

  public JobCounts plus(JobCounts other) {
    return new JobCounts(
        changed + other.changed,
        skipped + other.skipped,
        failed + other.failed,
        valid + other.valid);
  }

  public long total() {
    return changed + skipped + failed;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof JobCounts)) {
      return false;
    }
    JobCounts that = (JobCounts) other;
    return changed == that.changed
        && skipped == that.skipped
        && failed == that.failed
        && valid == that.valid;
  }

  @Override
  public int hashCode() {
    return Objects.hash(changed, skipped, failed, valid);
  }
}
