package dev.veracity.core.store;

import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** Jobs, with the records that each matched. {@link BlockStore#save} writes their progress. */
public interface JobStore {

  /** Stores a draft that has matched nothing yet, and gives its id. */
  long create(JobOrder order, long lease, Instant now);

  /** Adds to what a draft matched, and to its count. */
  void addParts(long jobId, List<JobPart> parts);

  /** The next parts within one {@link BlockStore#SPAN}, in the order of block id. */
  List<JobPart> parts(long jobId, long afterBlockId, int limit);

  /** Turns a draft into a running job. False if it is no draft, or is gone. */
  boolean confirm(long jobId);

  /** Removes a draft. Any other job is left alone. */
  void discard(long jobId);

  /** Gives a running job a new lease and counts one more resume. False if its lease has changed. */
  boolean takeOver(long jobId, long oldLease, long newLease);

  /**
   * Ends a job that is under way, and counts what it did not reach as skipped. False if it is not.
   */
  boolean finish(long jobId, Job.Phase phase, Instant now);

  /** Gives a running job that rests to this lease. False if another has it. */
  boolean wake(long jobId, long lease);

  /** Ends a running job's turn, as running or as held. False if the lease has lost it. */
  boolean rest(long jobId, long lease, Job.Phase phase, Instant now);

  /** Takes a running job from whoever has it. False if it is not running. */
  boolean pause(long jobId);

  /** Makes a job in this phase run again, and waives the trial of one that was held. */
  boolean resume(long jobId, Job.Phase from);

  @Nullable
  Job get(long jobId);

  /** Jobs that were confirmed, newest first, of one profile or of all. */
  List<Job> list(@Nullable String profile, int limit);

  /** Drafts and running jobs, oldest first. */
  List<Job> unfinished();

  /** Hands over why records were skipped or failed, in the order of block id. */
  void remarks(long jobId, Consumer<Remark> visitor);
}
