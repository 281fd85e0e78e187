package dev.veracity.core.job;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Mask;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.Block;
import dev.veracity.core.reference.Dependants;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.JobStep;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import dev.veracity.core.work.WriteBehind;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a confirmed job to its end, from wherever the store says that it stands. */
final class JobRunner {
  private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
  private static final int MAX_RESUMES = 10;

  private final Store store;
  private final Profiles profiles;
  private final Functions functions;
  private final ActivityLog log;
  private final Clock clock;
  private final Pacer pacer;

  /**
   * The leases of resumed jobs that the store has stopped again, by job. Keeping them makes the
   * next try no takeover, so that a long outage does not count as many crashes.
   */
  private final Map<Long, Long> stalled = new ConcurrentHashMap<>();

  JobRunner(Store store, Profiles profiles, Functions functions, ActivityLog log, Clock clock) {
    this.store = store;
    this.profiles = profiles;
    this.functions = functions;
    this.log = log;
    this.clock = clock;
    this.pacer = new Pacer(store, clock);
  }

  /** Throws if the request has a wrong expression. */
  Steps steps(Job job, Profile profile, Consumer<Sample> samples) {
    Action action = JobRequest.of(job.order()).toAction(store.blocks(), profiles, functions);
    return new Steps(
        store.blocks(), clock, job, RuleMarks.repairingOnce(job.order(), action), profile, samples);
  }

  /** A job that the store's outage stops stays running, to be resumed. Any other fault ends it. */
  void run(long jobId, long lease, Steps steps, Progress progress) {
    try {
      Job job = job(jobId);
      long room = pacer.room(job);
      if (room == Pacer.TRIAL_FAILED) {
        if (store.jobs().rest(jobId, lease, Job.Phase.HELD, clock.instant())) {
          logOutcome(jobId, Job.Phase.HELD);
        }
        return;
      }
      steps.limitTo(room);
      BlockStore.Saved saved = runFromCursor(job, lease, steps, progress);
      sendDependantsBack(job, steps);
      if (saved == BlockStore.Saved.DONE && steps.isCutShort()) {
        store.jobs().rest(jobId, lease, Job.Phase.RUNNING, clock.instant());
      } else if (saved == BlockStore.Saved.DONE) {
        finish(jobId, Job.Phase.DONE);
      }
    } catch (StoreException outage) {
      throw outage;
    } catch (RuntimeException fault) {
      finish(jobId, Job.Phase.FAILED);
      throw fault;
    }
  }

  /** Finishes the jobs, and drops the drafts, that nobody holds. */
  void resumeAbandoned() {
    for (long jobId : stalled.keySet()) {
      Job job = job(jobId);
      Long lease = stalled.remove(jobId);
      if (lease != null) {
        resume(job, lease, () -> job.phase() == Job.Phase.RUNNING && job.lease() == lease);
      }
    }
    for (Job job : store.jobs().unfinished()) {
      if (job.lease() == Job.RESTING || store.leases().isHeld(job.lease())) {
        continue;
      }
      if (job.phase() == Job.Phase.DRAFT) {
        store.jobs().discard(job.id());
      } else if (job.resumes() >= MAX_RESUMES) {
        LOG.warn(
            "Job {} was interrupted {} times, so it is given up.", job.id(), job.resumes() + 1);
        finish(job.id(), Job.Phase.FAILED);
      } else {
        long lease = store.leases().take();
        resume(job, lease, () -> store.jobs().takeOver(job.id(), job.lease(), lease));
      }
    }
  }

  /** Gives a turn to each job that rests, and may go on. */
  void wakeResting() {
    store.jobs().unfinished().forEach(this::wake);
  }

  void wake(Job job) {
    if (job.phase() != Job.Phase.RUNNING || job.lease() != Job.RESTING || pacer.room(job) == 0) {
      return;
    }
    long lease = store.leases().take();
    try {
      Steps steps = stepsToGoOn(job);
      if (store.jobs().wake(job.id(), lease)) {
        run(job.id(), lease, steps, Progress.NONE);
      }
    } catch (UsageException lack) {
      LOG.debug("Job {} is left to another process: {}", job.id(), lack.getMessage());
    } finally {
      store.leases().letGo(lease);
    }
  }

  void finish(long jobId, Job.Phase phase) {
    if (store.jobs().finish(jobId, phase, clock.instant())) {
      logOutcome(jobId, phase);
    }
  }

  private void logOutcome(long jobId, Job.Phase phase) {
    Job job = job(jobId);
    Map<String, Object> result = JobReport.outcome(job);
    result.put("status", phase.name());
    log.add(
        job.order().caller(),
        job.order().profile(),
        job.order().action(),
        job.order().selection(),
        result);
  }

  Job job(long jobId) {
    Job job = store.jobs().get(jobId);
    if (job == null) {
      throw new NotFoundException("There is no job " + jobId + ". The command jobs lists them.");
    }
    return job;
  }

  JobReport report(long jobId, Mask mask) {
    Job job = job(jobId);
    Reasons reasons = new Reasons(job.order(), mask);
    store.jobs().remarks(jobId, reasons);
    return new JobReport(job, reasons.toMaps(), List.of(), mask);
  }

  private void resume(Job job, long lease, BooleanSupplier isOurs) {
    boolean stalls = false;
    try {
      Steps steps = stepsToGoOn(job);
      if (isOurs.getAsBoolean()) {
        LOG.warn("Finishing job {} ({}), which was interrupted.", job.id(), job.order().action());
        run(job.id(), lease, steps, Progress.NONE);
      }
    } catch (UsageException lack) {
      LOG.warn("Job {} is left to another process: {}", job.id(), lack.getMessage());
    } catch (StoreException outage) {
      stalls = true;
      stalled.put(job.id(), lease);
      throw outage;
    } finally {
      if (!stalls) {
        store.leases().letGo(lease);
      }
    }
  }

  /** Throws, before the job is taken over, if this process lacks one of its functions or lists. */
  private Steps stepsToGoOn(Job job) {
    Profile profile = profiles.version(job.order().profileHash());
    if (JobRequest.of(job.order()).checks() || job.order().action().equals(JobRequest.APPROVE)) {
      profile.externalLists().forEach(profile.referenceData()::requireList);
    }
    return steps(job, profile, sample -> {});
  }

  /** Each step is worked out while the one before it is being written. */
  private BlockStore.Saved runFromCursor(Job job, long lease, Steps steps, Progress progress) {
    AtomicLong done = new AtomicLong(job.counts().total());
    try (WriteBehind<BlockStore.Saved> writer = new WriteBehind<>()) {
      Predicate<Step> save =
          step -> {
            if (lastSave(writer) != BlockStore.Saved.DONE) {
              return false;
            }
            long reached = done.addAndGet(step.counts().total());
            writer.start(() -> save(step, lease));
            progress.update("Job " + job.id(), reached, job.matched());
            return true;
          };
      // It may have stopped inside a block, and no block starts further back than this.
      List<JobPart> parts =
          store.jobs().parts(job.id(), job.doneUpTo() - Block.MAX_RECORDS, Scan.FETCH);
      while (!parts.isEmpty() && steps.forEach(parts, job.doneUpTo(), save)) {
        parts = store.jobs().parts(job.id(), parts.get(parts.size() - 1).blockId(), Scan.FETCH);
      }
      return lastSave(writer);
    }
  }

  /**
   * A step that loses to another writer is fitted to its blocks under their locks, or a busy
   * collector would win every time. So is one that quotes values, which must not outlive a record
   * that is being deleted.
   */
  private BlockStore.Saved save(Step step, long lease) {
    Supplier<JobStep> advance =
        () -> new JobStep(step.jobId(), lease, step.doneUpTo(), step.counts(), step.remarks());
    BlockStore.Saved saved =
        step.quotesValues()
            ? BlockStore.Saved.STALE
            : store.blocks().save(step.updates(), advance.get());
    return saved == BlockStore.Saved.STALE
        ? store.blocks().saveLocked(step.blockIds(), step::updatesTo, advance)
        : saved;
  }

  private static BlockStore.Saved lastSave(WriteBehind<BlockStore.Saved> writer) {
    return Objects.requireNonNullElse(writer.await(), BlockStore.Saved.DONE);
  }

  /** Part of the job, so that a crash can't leave it out. Nobody knows what a dead process took. */
  private void sendDependantsBack(Job job, Steps steps) {
    profiles.referenceData().refresh();
    if (job.resumes() > 0 || !steps.withdrawnTypes().isEmpty()) {
      Profile profile = profiles.version(job.order().profileHash());
      new Dependants(store.blocks(), clock)
          .sendBack(
              profile,
              job.resumes() > 0 ? profile.types().keySet() : steps.withdrawnTypes(),
              job.order().caller());
    }
  }
}
