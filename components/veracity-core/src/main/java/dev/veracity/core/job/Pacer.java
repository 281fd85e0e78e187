package dev.veracity.core.job;

import dev.veracity.core.record.Block;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Decides how many records a job may release in its next turn, from what the store holds. */
final class Pacer {
  /** In place of a number of records: the job's trial has failed. */
  static final long TRIAL_FAILED = -1;

  private static final Duration TURN = Duration.ofSeconds(1);

  /** No more than this may wait, or a collector that starts late would get them all at once. */
  private static final int TURNS_AHEAD = 2;

  private static final int MAX_REMEMBERED = 1000;

  private final Store store;
  private final Clock clock;

  /** By job, the block id up to which nothing waits, so that a turn reads little. */
  private final Map<Long, Long> settled = new ConcurrentHashMap<>();

  Pacer(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  long room(Job job) {
    Pace pace = Pace.of(job.order());
    long room = Long.MAX_VALUE;
    if (isOnTrial(job)) {
      long left = pace.trial() - job.counts().changed();
      if (left > 0) {
        room = left;
      } else if (waiting(job) > 0) {
        return 0;
      } else if (Deliveries.of(store, job, 0).delivered() < pace.needed()) {
        return TRIAL_FAILED;
      }
    }
    if (pace.rate() == 0) {
      return room;
    }
    Instant rested = job.restTime();
    if (rested != null && Duration.between(rested, clock.instant()).abs().compareTo(TURN) < 0) {
      return 0;
    }
    long ahead = Math.max(0, TURNS_AHEAD * pace.rate() - waiting(job));
    return Math.min(room, Math.min(pace.rate(), ahead));
  }

  /** Whether the job has a trial, and has released nothing beyond it. */
  static boolean isOnTrial(Job job) {
    long trial = Pace.of(job.order()).trial();
    return trial > 0 && !job.trialWaived() && job.counts().changed() <= trial;
  }

  private long waiting(Job job) {
    Deliveries recent = Deliveries.of(store, job, settled.getOrDefault(job.id(), 0L));
    if (settled.size() >= MAX_REMEMBERED) {
      settled.clear();
    }
    // The job may have stopped inside a block, and will release more of that one.
    long open = job.doneUpTo() - Block.MAX_RECORDS;
    settled.put(job.id(), Math.min(open, recent.firstWaiting() - 1));
    return recent.waiting();
  }
}
