package dev.veracity.core.job;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;

/**
 * A job that has counted its records and waits for a yes. It will touch no record that arrives or
 * changes meanwhile. Closing it unconfirmed forgets it.
 */
public final class Draft implements AutoCloseable {
  private final Store store;
  private final JobRunner runner;
  private final Steps steps;
  private final long jobId;
  private final long lease;
  private boolean confirmed;

  Draft(Store store, JobRunner runner, Steps steps, long jobId, long lease) {
    this.store = store;
    this.runner = runner;
    this.steps = steps;
    this.jobId = jobId;
    this.lease = lease;
  }

  public long jobId() {
    return jobId;
  }

  public long matched() {
    return runner.job(jobId).matched();
  }

  /** Runs the job on this thread, until it is done or cancelled. */
  public JobReport confirm(Progress progress) {
    confirmOnly();
    runner.run(jobId, lease, steps, progress);
    // Its own caller wrote its expressions, so they name nothing that is masked for them.
    return runner.report(jobId, Mask.NONE);
  }

  /** Refuses a caller who has lost the role that it takes. */
  void permit(Caller caller) {
    JobOrder order = runner.job(jobId).order();
    caller.require(JobRequest.of(order).role(), order.profile());
  }

  void confirmOnly() {
    if (!confirmed && !store.jobs().confirm(jobId)) {
      throw new UsageException("This count is no longer valid. Ask for the action again.");
    }
    confirmed = true;
  }

  @Override
  public void close() {
    try {
      if (!confirmed) {
        store.jobs().discard(jobId);
      }
    } finally {
      store.leases().letGo(lease);
    }
  }
}
