package dev.veracity.core.record;

import dev.veracity.core.error.Fault;
import dev.veracity.core.error.RecordError;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Why a record was not delivered. */
public final class Failure {
  /** The code of a record that processes died of. */
  public static final String CRASHED = "CRASHED";

  private final List<RecordError> errors;
  private final Map<String, String> marks;
  private final Fault fault;
  private final boolean removal;

  public Failure(List<RecordError> errors, Map<String, String> marks) {
    this(errors, marks, Fault.DATA, false);
  }

  private Failure(
      List<RecordError> errors, Map<String, String> marks, Fault fault, boolean removal) {
    this.fault = fault;
    this.removal = removal;
    this.errors = List.copyOf(errors);
    this.marks = marks;
  }

  /** At least one, but for a staged row that has yet to be checked. */
  public List<RecordError> errors() {
    return errors;
  }

  /** What its status is to note besides. */
  public Map<String, String> marks() {
    return marks;
  }

  /** What a collector makes of it. It is not stored, and so is no part of its value. */
  public Fault fault() {
    return fault;
  }

  public Failure dueTo(Fault cause) {
    return new Failure(errors, marks, cause, removal);
  }

  /** The same, with these marks besides its own. */
  public Failure noting(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(more);
    all.putAll(marks);
    return new Failure(errors, all, fault, removal);
  }

  public static Failure of(List<RecordError> errors) {
    return new Failure(errors, Map.of());
  }

  /** A rule of the profile removes the row. Only a person may delete a record, so it is marked. */
  public static Failure removal(List<RecordError> errors) {
    return new Failure(errors, Map.of(), Fault.DATA, true);
  }

  public boolean isRemoval() {
    return removal;
  }

  /** The status of a record that is captured for this reason. */
  public Status captured(Instant now) {
    return Status.builder(errors.isEmpty() ? "" : errors.get(0).code(), now)
        .errors(errors)
        .marks(marks)
        .build();
  }

  /** The same record again, with one more attempt, which waits until it is released again. */
  public Status.Builder replayed(Status before) {
    Map<String, String> merged = new HashMap<>(before.marks());
    merged.putAll(marks);
    return before.toBuilder()
        .state(removal ? State.PRE_DELETE : State.NEW)
        .destination(null)
        .errorCode(errors.get(0).code())
        .errors(errors)
        .attempts(before.attempts() + 1)
        .strikes(0)
        .tried(true)
        .delivered(false)
        .marks(merged);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Failure)) {
      return false;
    }
    Failure that = (Failure) other;
    return errors.equals(that.errors) && marks.equals(that.marks) && removal == that.removal;
  }

  @Override
  public int hashCode() {
    return Objects.hash(errors, marks);
  }
}
