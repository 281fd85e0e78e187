package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Phase;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** What a {@link Validator} found. */
public final class Verdict {
  private final Message output;
  private final Body values;
  private final List<RecordError> atRuntime;
  private final List<RecordError> atExport;
  private final ErrorPolicy policy;
  /** Set for a fault of the whole row, which is then among the runtime errors. */
  @Nullable private final Handling ruling;

  /** Takes the lists over. */
  Verdict(
      Message output,
      Body values,
      List<RecordError> atRuntime,
      List<RecordError> atExport,
      ErrorPolicy policy,
      @Nullable Handling ruling) {
    this.output = output;
    this.values = values;
    this.atRuntime = atRuntime;
    this.atExport = atExport;
    this.policy = policy;
    this.ruling = ruling;
  }

  /**
   * Whether the row goes on: it has no error, or only those that its profile does nothing about.
   */
  public boolean passed() {
    return handling() == Handling.KEEP;
  }

  /** What becomes of the row. */
  public Handling handling() {
    if (ruling != null) {
      return ruling;
    }
    return stopsAtRuntime()
        ? policy.atRuntime
        : atExport.isEmpty() ? Handling.KEEP : policy.atExport;
  }

  /**
   * Every error of the phase that stops the row, those of fields before those of checks, and at
   * most one for each field.
   */
  public List<RecordError> errors() {
    return passed()
        ? List.of()
        : Collections.unmodifiableList(ruling != null || stopsAtRuntime() ? atRuntime : atExport);
  }

  /** The errors of both phases, including those that the profile does nothing about. */
  public List<RecordError> findings() {
    return Stream.concat(atRuntime.stream(), atExport.stream())
        .distinct()
        .collect(Collectors.toList());
  }

  /** The transformed copy, or the checked message itself if there are no transforms. */
  public Message output() {
    return output;
  }

  /** The output before any {@code outputFormat}, which may round its values. */
  public Body values() {
    return values;
  }

  /** With the errors of a {@link Respelling}, which replace any others of the same fields. */
  public Verdict withErrors(List<RecordError> spelling) {
    if (spelling.isEmpty()) {
      return this;
    }
    return new Verdict(
        output,
        values,
        policy.merge(Phase.RUNTIME, atRuntime, spelling),
        policy.merge(Phase.EXPORT, atExport, spelling),
        policy,
        ruling);
  }

  /** The row is stopped by this one fault. */
  public Verdict overruled(RecordError error, Handling handling) {
    return new Verdict(output, values, List.of(error), List.of(), policy, handling);
  }

  private boolean stopsAtRuntime() {
    return !atRuntime.isEmpty() && policy.atRuntime != Handling.KEEP;
  }

  /** Whether the error's field has one among these already. */
  static boolean covers(List<RecordError> errors, RecordError error) {
    String field = error.field();
    for (int i = 0; field != null && i < errors.size(); i++) {
      if (field.equals(errors.get(i).field())) {
        return true;
      }
    }
    return false;
  }
}
