package dev.veracity.core.job;

import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.UnknownValueException;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.UnchangeableException;
import dev.veracity.core.record.Doubts;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs assignments on a record, all or none, and checks it again. */
final class Repair implements Action {
  private final List<Assignment> assignments;
  private final Set<String> targets;
  private final boolean thenRelease;

  Repair(List<String> assignments, boolean thenRelease, Functions functions) {
    this.assignments =
        assignments.stream()
            .map(text -> Assignment.parse(text, functions))
            .collect(Collectors.toList());
    this.targets = this.assignments.stream().map(Assignment::target).collect(Collectors.toSet());
    this.thenRelease = thenRelease;
  }

  @Override
  public void apply(StoredRecord record, Step step) {
    Status status = record.status();
    if (!status.state().isOpen()) {
      step.skipForState(record);
      return;
    }
    Message repaired = record.message();
    try {
      for (Assignment assignment : assignments) {
        repaired = assignment.apply(record.with(repaired));
      }
    } catch (UnknownValueException | UnchangeableException e) {
      step.fail(record, String.valueOf(e.getMessage()));
      return;
    }

    Map<String, String> marks = Doubts.settle(status.marks(), targets);
    boolean same = repaired.equals(record.message()) && marks.equals(status.marks());
    if (same && !thenRelease) {
      step.skip(record, "the repair changes nothing in it");
      return;
    }
    Status.Builder next =
        status.toBuilder().marks(marks).errors(record.check(repaired, marks).errors());
    if (thenRelease) {
      next.destination(record.source().home());
    }
    if (same) {
      step.change(record, next);
    } else {
      step.change(record, next.state(State.UPDATED).tried(false), repaired);
    }
  }
}
