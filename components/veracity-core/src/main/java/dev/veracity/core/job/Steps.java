package dev.veracity.core.job;

import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Block;
import dev.veracity.core.selection.Checker;
import dev.veracity.core.selection.Page;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobPart;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Works out the steps of one job or preview, without saving them. */
final class Steps {
  private final BlockStore store;
  private final Clock clock;
  private final Job job;
  private final Action action;
  private final Checker checker;
  private final Set<String> withdrawnTypes = new HashSet<>();
  private final Consumer<Sample> samples;
  private long room = Long.MAX_VALUE;
  private boolean cutShort;

  Steps(
      BlockStore store,
      Clock clock,
      Job job,
      Action action,
      Profile profile,
      Consumer<Sample> samples) {
    this.store = store;
    this.clock = clock;
    this.job = job;
    this.action = action;
    this.checker = new Checker(profile);
    this.samples = samples;
  }

  /**
   * Hands over steps for the parts' records whose ids lie above {@code after}, until told to stop.
   */
  boolean forEach(List<JobPart> parts, long after, Predicate<Step> visitor) {
    long doneUpTo = after;
    List<List<Block>> runs =
        Page.runs(store.get(parts.stream().map(JobPart::blockId).collect(Collectors.toList())));
    int from = 0;
    for (int i = 0; from < parts.size(); i++) {
      List<Block> run = i < runs.size() ? runs.get(i) : List.of();
      // The last run also answers for the parts after it, whose blocks are gone.
      long lastId = i + 1 < runs.size() ? run.get(run.size() - 1).id() : Long.MAX_VALUE;
      int to = from;
      while (to < parts.size() && parts.get(to).blockId() <= lastId) {
        to++;
      }
      Page page = new Page(store, checker, job.startTime(), run);
      boolean whole = false;
      while (!whole) {
        Step step = new Step(job.order(), job.id(), doneUpTo, clock.instant(), samples);
        step.limitTo(room);
        whole = step.run(action, parts.subList(from, to), page);
        room -= step.counts().changed();
        cutShort = !whole && room == 0;
        doneUpTo = step.doneUpTo();
        withdrawnTypes.addAll(step.withdrawnTypes());
        if (!visitor.test(step) || cutShort) {
          return false;
        }
      }
      from = to;
    }
    return true;
  }

  /** The types of the staged rows that its steps have taken approval from. */
  Set<String> withdrawnTypes() {
    return withdrawnTypes;
  }

  /** Stops the steps once they have changed this many records. */
  void limitTo(long records) {
    room = records;
  }

  /** Whether that limit left records for a later turn. */
  boolean isCutShort() {
    return cutShort;
  }
}
