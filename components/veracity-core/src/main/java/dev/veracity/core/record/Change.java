package dev.veracity.core.record;

import java.util.Arrays;

/**
 * One step in the history of a block. The arrays go by offset, and are null for a record that the
 * step left alone or that has been deleted.
 */
public final class Change {
  private final String action;
  private final long jobId;
  private final Status[] before;
  private final Status[] after;

  public Change(String action, long jobId, Status[] before, Status[] after) {
    this.action = action;
    this.jobId = jobId;
    this.before = before;
    this.after = after;
  }

  public String action() {
    return action;
  }

  /** 0 if no job did it. */
  public long jobId() {
    return jobId;
  }

  public Status[] before() {
    return before;
  }

  /** Each says who changed the record, and when. */
  public Status[] after() {
    return after;
  }

  /** With what the same job did to other records of the block. */
  public Change plus(Change other) {
    return new Change(action, jobId, either(before, other.before), either(after, other.after));
  }

  private static Status[] either(Status[] one, Status[] other) {
    Status[] merged = new Status[one.length];
    Arrays.setAll(merged, offset -> one[offset] != null ? one[offset] : other[offset]);
    return merged;
  }
}
