package dev.veracity.core.job;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.expression.UnknownValueException;
import dev.veracity.core.message.UnchangeableException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.DeletedException;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.SpelledMessage;
import dev.veracity.core.validation.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the steps of a repair on a record, all or none, and checks it again. */
final class Repair implements Action {
  private final List<Optional<Expression>> conditions = new ArrayList<>();
  private final List<Assignment> assignments = new ArrayList<>();
  private final boolean thenRelease;
  private final KeyOwners keys;

  Repair(List<String> steps, boolean thenRelease, Functions functions, KeyOwners keys) {
    this.keys = keys;
    for (String text : steps) {
      RepairStep step = RepairStep.read(text);
      conditions.add(
          Optional.ofNullable(step.when()).map(when -> Expression.parse(when, functions)));
      assignments.add(Assignment.parse(step.set(), functions));
    }
    this.thenRelease = thenRelease;
  }

  @Override
  public void permit(Caller caller, Profile profile) {
    Mask mask = Mask.of(caller, profile);
    conditions.forEach(condition -> condition.ifPresent(when -> mask.allow(when.names())));
    for (Assignment assignment : assignments) {
      mask.allow(assignment.expression().names());
      mask.allow(List.of(assignment.target()));
      caller.requireUnrestricted(profile, assignment.target());
    }
  }

  @Override
  public void apply(StoredRecord record, Step step) {
    Status status = record.status();
    if (!StagingActions.isOpen(record, step)) {
      return;
    }
    SpelledMessage before = record.spelled();
    SpelledMessage repaired;
    try {
      repaired = repaired(record, before);
    } catch (UnknownValueException e) {
      step.fail(record, e.fault(), e.quote());
      return;
    } catch (UnchangeableException e) {
      step.fail(record, String.valueOf(e.getMessage()), null);
      return;
    }

    boolean same = isSame(before, repaired);
    Verdict verdict = record.check(repaired);
    List<RecordError> errors =
        record.isStaged() ? keys.errorsAfterRepair(record, verdict) : verdict.errors();
    boolean releases = thenRelease && !record.isStaged();
    // Checks can't tell that a route's own error is gone, so only a real change clears that.
    if (same && !releases && (errors.equals(status.errors()) || !record.hasErrorsOfChecks())) {
      step.skip(record, "the repair changes nothing in it");
      return;
    }
    Status.Builder next =
        status.toBuilder().errors(errors).marks(same ? status.marks() : repaired.marks());
    if (record.isStaged()) {
      next = StagingActions.validated(record, Stage.of(next.build()), verdict, errors);
    }
    if (releases) {
      next.destination(record.source().home());
    }
    if (same) {
      step.change(record, next);
    } else {
      step.change(record, next.state(State.UPDATED).tried(false), repaired.message());
    }
  }

  /** Whether the steps can all run on the record, and leave it different. */
  boolean changes(StoredRecord record) {
    try {
      SpelledMessage before = record.spelled();
      return !isSame(before, repaired(record, before));
    } catch (UnknownValueException | UnchangeableException | DeletedException e) {
      return false;
    }
  }

  private SpelledMessage repaired(StoredRecord record, SpelledMessage before) {
    SpelledMessage repaired = before;
    for (int i = 0; i < assignments.size(); i++) {
      Scope scope = record.with(repaired.message());
      if (conditions.get(i).isEmpty() || conditions.get(i).get().matches(scope)) {
        repaired = repaired.after(assignments.get(i), assignments.get(i).apply(scope));
      }
    }
    return repaired;
  }

  private static boolean isSame(SpelledMessage one, SpelledMessage other) {
    return one.message().equals(other.message()) && one.marks().equals(other.marks());
  }
}
