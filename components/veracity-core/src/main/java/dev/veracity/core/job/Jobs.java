package dev.veracity.core.job;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Every action on a selection of records is a job, with a count, a preview, an outcome and an undo.
 */
public final class Jobs {
  private static final JobCounts NOTHING = new JobCounts(0, 0, 0, 0);

  private final Store store;
  private final Profiles profiles;
  private final Functions functions;
  private final Clock clock;
  private final JobRunner runner;

  public Jobs(Store store, Profiles profiles, Functions functions, ActivityLog log, Clock clock) {
    this.store = store;
    this.profiles = profiles;
    this.functions = functions;
    this.clock = clock;
    this.runner = new JobRunner(store, profiles, functions, log, clock);
  }

  /** Acts on what matches now, and returns when the job has ended. */
  public JobReport run(Caller caller, Selection selection, JobRequest request, Progress progress) {
    try (Draft draft = prepare(caller, selection, request, progress)) {
      return draft.confirm(progress);
    }
  }

  /** Counts what matches now, so that a person can see the number before saying yes. */
  public Draft prepare(Caller caller, Selection selection, JobRequest request, Progress progress) {
    return prepare(caller, selection, request, Map.of(), scan -> scan, progress);
  }

  /** The same for an automatic rule, which narrows the scan to the records that are due. */
  public Draft prepareForRule(
      Caller caller,
      Selection selection,
      JobRequest request,
      String rule,
      UnaryOperator<Scan> due) {
    return prepare(caller, selection, request, Map.of(RuleMarks.TERM, rule), due, Progress.NONE);
  }

  /** Tells the records that a repair with these steps would change. */
  public Predicate<StoredRecord> changedByRepair(List<RepairStep> steps) {
    List<String> texts = JobRequest.repairBy(steps, false).arguments();
    return new Repair(texts, false, functions, new KeyOwners(store.blocks()))::changes;
  }

  Draft prepare(
      Caller caller,
      Selection selection,
      JobRequest request,
      Map<String, String> terms,
      UnaryOperator<Scan> narrowing,
      Progress progress) {
    JobOrder order = order(caller, selection, request).on(terms);
    resumeAbandoned();
    return draft(
        order,
        selection.profile(),
        into -> Matcher.match(narrowing.apply(scan(caller, selection)), progress, into));
  }

  JobRunner runner() {
    return runner;
  }

  /** Works the whole job out, with up to this many samples, and changes nothing. */
  public JobReport preview(
      Caller caller, Selection selection, JobRequest request, int sampleCount, Progress progress) {
    JobOrder order = order(caller, selection, request);
    Instant now = clock.instant();
    List<Sample> samples = new ArrayList<>();
    Steps steps =
        runner.steps(
            unsaved(order, NOTHING, now),
            selection.profile(),
            sample -> {
              if (samples.size() < sampleCount) {
                samples.add(sample);
              }
            });
    Mask mask = Mask.of(caller, selection.profile());
    Reasons reasons = new Reasons(order, mask);
    AtomicReference<JobCounts> counts = new AtomicReference<>(NOTHING);
    Matcher.match(
        scan(caller, selection),
        Progress.NONE,
        parts ->
            steps.forEach(
                parts,
                0,
                step -> {
                  step.remarks().forEach(reasons);
                  progress.update(
                      "Previewing",
                      counts.accumulateAndGet(step.counts(), JobCounts::plus).total(),
                      0);
                  return true;
                }));
    return new JobReport(
        unsaved(order, Objects.requireNonNull(counts.get()), now), reasons.toMaps(), samples, mask);
  }

  /** Takes back what a job did, but not to records that have changed or been delivered since. */
  public JobReport undo(Caller caller, long jobId, Progress progress) {
    try (Draft draft = prepareUndo(caller, jobId)) {
      return draft.confirm(progress);
    }
  }

  /** Counts what an undo would be about. */
  public Draft prepareUndo(Caller caller, long jobId) {
    resumeAbandoned();
    Job job = visible(caller, jobId);
    String profile = job.order().profile();
    if (JobRequest.of(job.order()).erases()) {
      throw new UsageException("Job " + jobId + " deleted its records for good; it has no undo.");
    }
    if (JobRequest.of(job.order()).stages()) {
      throw new UsageException(
          "Job "
              + jobId
              + " staged rows, and has no undo. Delete the rows, or load the earlier file again.");
    }
    if (job.phase().isUnderWay()) {
      throw new UsageException("Job " + jobId + " has not ended. Wait for it, or cancel it.");
    }
    requireRightsOf(caller, job);
    JobRequest undo = Undo.request(jobId, caller.has(Role.APPROVER, profile));
    JobOrder order =
        new JobOrder(
            caller.name(),
            profile,
            job.order().profileHash(),
            undo.action(),
            undo.arguments(),
            "what job " + jobId + " changed");
    // Unless it gives an approval back, undo needs neither the profile's rules nor their functions.
    return draft(order, Profile.bare(profile), into -> changedBy(jobId, into));
  }

  /**
   * Stops a job, wherever it runs. What it has done stays and can be undone; the rest is skipped.
   */
  public JobReport cancel(Caller caller, long jobId) {
    caller.require(Role.OPERATOR, visible(caller, jobId).order().profile());
    runner.finish(jobId, Job.Phase.CANCELLED);
    return report(caller, jobId);
  }

  public JobReport report(Caller caller, long jobId) {
    return runner.report(
        jobId, Mask.byProfile(caller, profiles).apply(visible(caller, jobId).order().profile()));
  }

  /** The newest jobs that the caller may see, of one profile or of all, without their reasons. */
  public List<JobReport> list(Caller caller, @Nullable String profile, int limit) {
    Function<String, Mask> masks = Mask.byProfile(caller, profiles);
    return caller
        .newest(
            profile,
            profiles,
            name -> store.jobs().list(name, limit),
            Comparator.comparingLong(Job::id),
            limit)
        .stream()
        .map(job -> new JobReport(job, List.of(), List.of(), masks.apply(job.order().profile())))
        .collect(Collectors.toList());
  }

  /** Refuses what {@link #prepare} would refuse, and reads no record. */
  public void check(Caller caller, Selection selection, JobRequest request) {
    order(caller, selection, request);
    scan(caller, selection);
  }

  /** Refuses a request that has a wrong expression, or that the caller may not make. */
  public void permit(Caller caller, Profile profile, JobRequest request) {
    caller.require(request.role(), profile.name());
    request.toAction(store.blocks(), profiles, functions).permit(caller, profile);
  }

  /**
   * Hands over every record that a job skipped or failed on: its {@code id}, {@code outcome} and
   * {@code reason}.
   */
  public void remarks(Caller caller, long jobId, Consumer<Map<String, Object>> into) {
    JobOrder order = visible(caller, jobId).order();
    Reasons reasons = new Reasons(order, Mask.byProfile(caller, profiles).apply(order.profile()));
    store
        .jobs()
        .remarks(
            jobId,
            remark ->
                remark.offsets().stream()
                    .forEach(
                        offset -> {
                          Map<String, Object> map = new LinkedHashMap<>();
                          map.put("id", remark.blockId() + offset);
                          map.put("outcome", remark.failed() ? "failed" : "skipped");
                          map.put("reason", reasons.of(remark, offset));
                          into.accept(map);
                        }));
  }

  /** Finishes the jobs whose process died. */
  public void resumeAbandoned() {
    runner.resumeAbandoned();
  }

  /** To resume a job, undo it, or redo it by undoing its undo, takes the rights that it took. */
  void requireRightsOf(Caller caller, Job job) {
    JobRequest request = JobRequest.of(job.order());
    String profile = job.order().profile();
    if (request.action().equals(JobRequest.UNDO)) {
      requireRightsOf(caller, runner.job(Long.parseLong(request.arguments().get(0))));
    } else if (request.isRepair()
        && !(caller.has(Role.ADMIN, profile) && caller.seesMasked(profile))) {
      permit(caller, profiles.named(profile), request);
    } else {
      caller.require(request.role(), profile);
    }
  }

  private void changedBy(long jobId, Consumer<List<JobPart>> into) {
    List<JobPart> parts = store.jobs().parts(jobId, 0, Scan.FETCH);
    while (!parts.isEmpty()) {
      into.accept(Undo.changedBy(jobId, parts, store.blocks()));
      parts = store.jobs().parts(jobId, parts.get(parts.size() - 1).blockId(), Scan.FETCH);
    }
  }

  Job visible(Caller caller, long jobId) {
    Job job = runner.job(jobId);
    caller.require(Role.VIEWER, job.order().profile());
    return job;
  }

  private Scan scan(Caller caller, Selection selection) {
    return Scan.of(caller, store.blocks(), selection, clock);
  }

  private JobOrder order(Caller caller, Selection selection, JobRequest request) {
    Profile profile = selection.profile();
    permit(caller, profile, request);
    profile.referenceData().refresh();
    if (request.isRepair() && selection.inputType() == InputType.BATCH) {
      throw new UsageException(
          "A batch is a whole file and can't be repaired. Correct the profile or the target, and release it.");
    }
    if (request.action().equals(JobRequest.WAIVE) && selection.inputType() == InputType.BATCH) {
      throw new UsageException(
          "A batch has no checks to waive. Correct its file or the profile, and release it.");
    }
    if (request.isRepair() && profile.types().size() > 1 && !selection.namesType()) {
      throw new UsageException(
          "The profile "
              + profile.name()
              + " has the types "
              + String.join(", ", profile.types().keySet())
              + ". Say which type to repair.");
    }

    return new JobOrder(
        caller.name(),
        profile.name(),
        Profiles.hash(profile),
        request.action(),
        request.arguments(),
        selection.toString());
  }

  Draft draft(JobOrder order, Profile profile, Consumer<Consumer<List<JobPart>>> matching) {
    long lease = store.leases().take();
    try {
      long jobId = store.jobs().create(order, lease, clock.instant());
      matching.accept(parts -> store.jobs().addParts(jobId, parts));
      return new Draft(
          store, runner, runner.steps(runner.job(jobId), profile, sample -> {}), jobId, lease);
    } catch (RuntimeException e) {
      store.leases().letGo(lease);
      throw e;
    }
  }

  private static Job unsaved(JobOrder order, JobCounts counts, Instant now) {
    return new Job(
        0, order, Job.Phase.DRAFT, 0, 0, counts.total(), 0, counts, now, null, null, false);
  }
}
