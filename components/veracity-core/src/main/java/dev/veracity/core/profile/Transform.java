package dev.veracity.core.profile;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Functions;

/** An assignment that runs on a copy of each record, before it is checked. */
public final class Transform {
  private final Assignment assignment;
  private final RecordError error;
  private final Phase phase;

  Transform(Setting settings, Functions functions) {
    String target = settings.get("set").text();
    this.assignment = settings.get("to").as(to -> Assignment.of(target, to, functions));
    String field = assignment.target().replaceFirst("^payload\\.", "");
    this.error =
        new RecordError(
            field, "TRANSFORM", field + " could not be set to " + settings.get("to").text());
    this.phase = Phase.of(settings).get(0);
  }

  public Phase phase() {
    return phase;
  }

  public Assignment assignment() {
    return assignment;
  }

  /** The error of a record on which it fails. */
  public RecordError error() {
    return error;
  }
}
