package dev.veracity.core.job;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.util.List;
import java.util.Map;

/** Careful replay: starts a release at a pace, and pauses, resumes or cancels it. */
public final class Releases {
  private final Store store;
  private final Jobs jobs;
  private final ActivityLog log;

  public Releases(Store store, Jobs jobs, ActivityLog log) {
    this.store = store;
    this.jobs = jobs;
    this.log = log;
  }

  /** Refuses a pace for a request that releases nothing. */
  public static void check(JobRequest request, Pace pace) {
    if (pace.holdsBack() && !releases(request.action())) {
      throw new UsageException(
          "A trial or a rate is for a release. Add reprocess, or leave it out.");
    }
  }

  /**
   * A draft whose job, once confirmed, takes its first turn and leaves the rest to {@link
   * #advance}.
   */
  public Draft prepare(
      Caller caller, Selection selection, JobRequest request, Pace pace, Progress progress) {
    check(request, pace);
    return jobs.prepare(caller, selection, request, pace.terms(), scan -> scan, progress);
  }

  /** Gives a turn to each release that may go on. */
  public void advance() {
    jobs.runner().wakeResting();
  }

  /** Releases no more for now. What it has released is still delivered. */
  public Map<String, Object> pause(Caller caller, long jobId) {
    Job job = controlled(caller, jobId);
    if (store.jobs().pause(jobId)) {
      note(caller, job, "pause");
    } else if (!jobs.runner().job(jobId).phase().isUnderWay()) {
      throw new UsageException(
          "Job " + jobId + " has nothing left to release. To recall what still waits, cancel it.");
    }
    return describe(caller, jobId);
  }

  /** Goes on with a paused release, or with a held one in spite of its trial. */
  public Map<String, Object> resume(Caller caller, long jobId) {
    Job job = controlled(caller, jobId);
    jobs.requireRightsOf(caller, job);
    if (!job.phase().isUnderWay()) {
      throw new UsageException("Job " + jobId + " has ended. Release the records again.");
    }
    if (job.phase() != Job.Phase.RUNNING && store.jobs().resume(jobId, job.phase())) {
      note(caller, job, "resume");
      jobs.runner().wake(jobs.runner().job(jobId));
    }
    return describe(caller, jobId);
  }

  /** Stops any job. If it is a release, a second job recalls what still waits. */
  public Map<String, Object> cancel(Caller caller, long jobId) {
    JobOrder order = jobs.visible(caller, jobId).order();
    if (!releases(order.action())) {
      return jobs.cancel(caller, jobId).describe();
    }
    caller.require(Role.OPERATOR, order.profile());
    // The recall is confirmed before the job ends, so no crash leaves it cancelled and waiting.
    store.jobs().pause(jobId);
    Job paused = jobs.runner().job(jobId);
    JobOrder recall =
        new JobOrder(
            caller.name(),
            order.profile(),
            order.profileHash(),
            JobRequest.RECALL,
            List.of(),
            "what job " + jobId + " released");
    try (Draft draft =
        jobs.draft(
            recall, Profile.bare(order.profile()), into -> Deliveries.of(store, paused, 0, into))) {
      if (draft.matched() == 0) {
        jobs.cancel(caller, jobId);
      } else {
        draft.confirmOnly();
        jobs.cancel(caller, jobId);
        draft.confirm(Progress.NONE);
      }
    }
    return describe(caller, jobId);
  }

  /**
   * Any job's report. That of a release has its {@code delivery}, and may have a {@code notice}.
   */
  public Map<String, Object> describe(Caller caller, long jobId) {
    JobReport report = jobs.report(caller, jobId);
    Job job = report.job();
    Map<String, Object> map = report.describe();
    if (releases(job.order().action()) && job.phase() != Job.Phase.DRAFT) {
      map.putAll(DeliveryReport.of(store, job));
    }
    return map;
  }

  private Job controlled(Caller caller, long jobId) {
    Job job = jobs.visible(caller, jobId);
    caller.require(Role.OPERATOR, job.order().profile());
    if (!releases(job.order().action())) {
      throw new UsageException(
          "Job "
              + jobId
              + " releases nothing, and only a release can be paused or resumed. Cancel it to stop it.");
    }
    return job;
  }

  private void note(Caller caller, Job job, String operation) {
    log.add(
        caller.name(),
        job.order().profile(),
        operation,
        job.order().selection(),
        Map.of("job", job.id()));
  }

  private static boolean releases(String action) {
    return action.equals(JobRequest.RELEASE)
        || action.equals(JobRequest.REPAIR_AND_RELEASE)
        || action.equals(JobRequest.WAIVE);
  }
}
