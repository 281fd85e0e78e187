package dev.veracity.core.store;

import java.util.List;

/** Progress of a job, which counts only while the job is running under this lease. */
public final class JobStep {
  private final long jobId;
  private final long lease;
  private final long doneUpTo;
  private final JobCounts counts;
  private final List<Remark> remarks;

  public JobStep(long jobId, long lease, long doneUpTo, JobCounts counts, List<Remark> remarks) {
    this.jobId = jobId;
    this.lease = lease;
    this.doneUpTo = doneUpTo;
    this.counts = counts;
    this.remarks = List.copyOf(remarks);
  }

  public long jobId() {
    return jobId;
  }

  public long lease() {
    return lease;
  }

  /** The id of the last record that it has dealt with. */
  public long doneUpTo() {
    return doneUpTo;
  }

  /** To be added to the job's. */
  public JobCounts counts() {
    return counts;
  }

  public List<Remark> remarks() {
    return remarks;
  }
}
