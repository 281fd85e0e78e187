package dev.veracity.core.job;

import dev.veracity.core.record.Status;
import dev.veracity.core.store.JobOrder;
import java.util.HashMap;
import java.util.Map;

/**
 * What automatic rules have done to a record. Nothing takes these marks off, not even an undo, and
 * every automatic release uses an attempt up, which is why no set of rules can loop.
 */
public final class RuleMarks {
  /** The term that names the rule which started a job. */
  static final String TERM = "rule";

  /** Holds the record's failed replays at its last automatic release. */
  static final String RELEASED = "automatic:";

  private RuleMarks() {}

  /** How often this rule has released the record. */
  public static int attemptsOf(String rule, Status status) {
    return Integer.parseInt(status.marks().getOrDefault(RELEASED + rule, "0"));
  }

  /** Whether a person took back its last automatic release, so that it has not failed since. */
  public static boolean wasTakenBack(Status status) {
    String failures = status.marks().get(RELEASED);
    return failures != null && status.attempts() <= Integer.parseInt(failures);
  }

  public static boolean isOfRule(JobOrder order) {
    return order.terms().containsKey(TERM);
  }

  static boolean isOne(String mark) {
    return mark.startsWith(RELEASED);
  }

  /** The next status of a record, with the attempt counted if a rule started the job. */
  static Status.Builder counted(JobOrder order, Status.Builder next) {
    String rule = order.terms().get(TERM);
    if (rule == null) {
      return next;
    }
    Status status = next.build();
    Map<String, String> marks = new HashMap<>(status.marks());
    marks.put(RELEASED + rule, Integer.toString(attemptsOf(rule, status) + 1));
    marks.put(RELEASED, Integer.toString(status.attempts()));
    return next.marks(marks);
  }

  /** A rule repairs a record once, because a step such as {@code price * 100} must not repeat. */
  static Action repairingOnce(JobOrder order, Action action) {
    String rule = order.terms().get(TERM);
    Action release = StateActions.release(false);
    return rule == null
        ? action
        : (record, step) ->
            (attemptsOf(rule, record.status()) == 0 ? action : release).apply(record, step);
  }
}
