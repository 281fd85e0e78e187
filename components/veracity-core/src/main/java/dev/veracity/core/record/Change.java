package dev.veracity.core.record;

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
}
