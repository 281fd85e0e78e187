package dev.veracity.core.store;

import java.time.Instant;
import javax.annotation.Nullable;

/** One action on a selection of records, and how far it has come. */
public final class Job {
  /** The lease of a job that rests between two turns, and that any process may take up. */
  public static final long RESTING = 0;

  private final long id;
  private final JobOrder order;
  private final Phase phase;
  private final long lease;
  private final int resumes;
  private final long matched;
  private final long doneUpTo;
  private final JobCounts counts;
  private final Instant startTime;
  @Nullable private final Instant endTime;
  @Nullable private final Instant restTime;
  private final boolean trialWaived;

  public Job(
      long id,
      JobOrder order,
      Phase phase,
      long lease,
      int resumes,
      long matched,
      long doneUpTo,
      JobCounts counts,
      Instant startTime,
      @Nullable Instant endTime,
      @Nullable Instant restTime,
      boolean trialWaived) {
    this.restTime = restTime;
    this.trialWaived = trialWaived;
    this.id = id;
    this.order = order;
    this.phase = phase;
    this.lease = lease;
    this.resumes = resumes;
    this.matched = matched;
    this.doneUpTo = doneUpTo;
    this.counts = counts;
    this.startTime = startTime;
    this.endTime = endTime;
  }

  public long id() {
    return id;
  }

  public JobOrder order() {
    return order;
  }

  public Phase phase() {
    return phase;
  }

  public long lease() {
    return lease;
  }

  /** How often it was taken over from a process that died. */
  public int resumes() {
    return resumes;
  }

  public long matched() {
    return matched;
  }

  /** The id of the last record that it has dealt with, or 0. */
  public long doneUpTo() {
    return doneUpTo;
  }

  public JobCounts counts() {
    return counts;
  }

  public Instant startTime() {
    return startTime;
  }

  @Nullable
  public Instant endTime() {
    return endTime;
  }

  /** When its last turn ended. */
  @Nullable
  public Instant restTime() {
    return restTime;
  }

  /** Whether someone told it to go on although its trial failed. */
  public boolean trialWaived() {
    return trialWaived;
  }

  /** A draft has counted its records and waits to be confirmed. */
  public enum Phase {
    DRAFT,
    RUNNING,
    PAUSED,
    /** Its trial failed. It waits until someone resumes or cancels it. */
    HELD,
    DONE,
    CANCELLED,
    FAILED;

    /** Whether the job was confirmed and has not ended. */
    public boolean isUnderWay() {
      return this == RUNNING || this == PAUSED || this == HELD;
    }
  }
}
