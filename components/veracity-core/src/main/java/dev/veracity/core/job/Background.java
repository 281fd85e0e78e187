package dev.veracity.core.job;

import dev.veracity.core.access.Caller;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds drafts until their callers say yes, and runs jobs while their callers do other things. */
public final class Background implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Background.class);
  private static final Duration DRAFT_LIFE = Duration.ofMinutes(30);

  private final Clock clock;
  private final Map<Long, Held> drafts = new ConcurrentHashMap<>();
  // One at a time: each job already uses two threads, and jobs on the same records keep their
  // order.
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "veracity-jobs");
            thread.setDaemon(true);
            return thread;
          });

  public Background(Clock clock) {
    this.clock = clock;
  }

  /** Keeps the draft for half an hour, for this caller alone. */
  public void hold(Caller caller, Draft draft) {
    drafts.put(draft.jobId(), new Held(caller.name(), draft, clock.instant().plus(DRAFT_LIFE)));
    forgetExpired();
  }

  /** The caller's draft, which is no longer held. */
  public Draft take(Caller caller, long jobId) {
    forgetExpired();
    Held held = drafts.get(jobId);
    if (held == null || !held.caller.equals(caller.name()) || !drafts.remove(jobId, held)) {
      throw new NotFoundException(
          "The count of job " + jobId + " is no longer valid. Ask for the action again.");
    }
    try {
      held.draft.permit(caller);
      return held.draft;
    } catch (RuntimeException e) {
      held.draft.close();
      throw e;
    }
  }

  /** Confirms the draft, and returns. If the process stops, the next one finishes the job. */
  public void start(Draft draft) {
    try {
      draft.confirmOnly();
    } catch (RuntimeException e) {
      draft.close();
      throw e;
    }
    worker.execute(
        () -> {
          try (draft) {
            draft.confirm(Progress.NONE);
          } catch (RuntimeException e) {
            LOG.warn("Job {} stopped: {}", draft.jobId(), e.getMessage());
          }
        });
  }

  public void forgetExpired() {
    drafts.forEach(
        (jobId, held) -> {
          if (held.expiry.isBefore(clock.instant()) && drafts.remove(jobId, held)) {
            held.draft.close();
          }
        });
  }

  @Override
  public void close() {
    worker.shutdown();
  }

  private static final class Held {
    final String caller;
    final Draft draft;
    final Instant expiry;

    Held(String caller, Draft draft, Instant expiry) {
      this.caller = caller;
      this.draft = draft;
      this.expiry = expiry;
    }
  }
}
