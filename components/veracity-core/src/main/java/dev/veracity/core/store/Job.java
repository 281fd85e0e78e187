package dev.veracity.core.store;

import java.time.Instant;
import javax.annotation.Nullable;

/** One action on a selection of records, and how far it has come. */
public final class Job {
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
      @Nullable Instant endTime) {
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

  /** A draft has counted its records and waits to be confirmed. */
  public enum Phase {
    DRAFT,
    RUNNING,
    DONE,
    CANCELLED,
    FAILED
  }
}
