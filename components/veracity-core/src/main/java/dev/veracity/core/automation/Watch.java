package dev.veracity.core.automation;

import dev.veracity.core.job.RuleMarks;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** Finds the records that are due for one automatic rule, and remembers where there are none. */
final class Watch {
  private static final int MAX_BLOCKS = 100_000;

  /** How soon it looks again at a condition that the time alone can make true. */
  private static final Duration RECHECK = Duration.ofMinutes(1);

  private final String rule;
  private final Attempts attempts;
  private final Instant since;
  private Map<Long, Seen> seen = new HashMap<>();
  private Instant nextDue = Instant.MIN;
  @Nullable private Object totals;
  @Nullable private Object selected;

  Watch(Automation automation) {
    this.rule = automation.name();
    this.attempts = automation.attempts();
    this.since = automation.since();
  }

  /** Whether the profile's totals are as at the last look, and no delay has run out. */
  boolean isQuiet(Object totalsNow, Instant now) {
    return totalsNow.equals(totals) && now.isBefore(nextDue);
  }

  /** Nothing is due until the totals change. */
  void rest(Object totalsNow) {
    totals = totalsNow;
    nextDue = Instant.MAX;
  }

  /** Reads the blocks that are new or changed, and tells whether any record is due. */
  boolean look(
      Scan scan,
      Selection selection,
      Predicate<StoredRecord> repairable,
      Object totalsNow,
      Instant now) {
    Map<Long, Seen> before = selection.identity().equals(selected) ? seen : Map.of();
    Map<Long, Seen> after = new HashMap<>();
    Instant recheck = selection.isTimeless() ? Instant.MAX : now.plus(RECHECK);
    Seen overflow = new Seen(0, recheck);
    scan.within(
            block -> {
              if (!isWatched(block)) {
                return false;
              }
              Seen known = before.get(block.id());
              boolean stands =
                  known != null && known.revision == block.revision() && now.isBefore(known.due);
              if (stands || after.size() < MAX_BLOCKS) {
                after.put(block.id(), stands ? known : new Seen(block.revision(), recheck));
              }
              return !stands;
            })
        .forEach(
            record -> {
              Seen block = after.getOrDefault(record.block().id(), overflow);
              if (now.isBefore(block.due)) {
                block.due = Collections.min(List.of(block.due, due(record, repairable)));
              }
              return true;
            });
    seen = after;
    selected = selection.identity();
    totals = totalsNow;
    nextDue =
        after.values().stream()
            .map(block -> block.due)
            .reduce(overflow.due, (one, other) -> one.isBefore(other) ? one : other);
    return !now.isBefore(nextDue);
  }

  /** Narrows a scan to the records that are due, in the blocks where the last look found some. */
  Scan dueIn(Scan scan, Predicate<StoredRecord> repairable, Instant now) {
    return scan.within(
            block -> {
              Seen known = seen.get(block.id());
              return isWatched(block) && (known == null || !now.isBefore(known.due));
            })
        .keeping(record -> !now.isBefore(due(record, repairable)));
  }

  private boolean isWatched(Block block) {
    return !block.label().source().staged() && !block.label().insertTime().isBefore(since);
  }

  private Instant due(StoredRecord record, Predicate<StoredRecord> repairable) {
    Status status = record.status();
    int made = RuleMarks.attemptsOf(rule, status);
    boolean leftAlone =
        status.isPending()
            || RuleMarks.wasTakenBack(status)
            || status.errorCode().equals(Failure.CRASHED)
            || (made == 0 && !repairable.test(record));
    return leftAlone ? Instant.MAX : attempts.next(made, status.updatedTime());
  }

  /** When the first record of a block falls due, as long as the block keeps this revision. */
  private static final class Seen {
    final int revision;
    Instant due;

    Seen(int revision, Instant due) {
      this.revision = revision;
      this.due = due;
    }
  }
}
