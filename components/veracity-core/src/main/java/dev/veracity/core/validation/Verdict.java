package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What a {@link Validator} found. */
public final class Verdict {
  private final Message output;
  private final List<RecordError> errors;
  private final Comparator<RecordError> order;

  /** Takes the list over. */
  Verdict(Message output, List<RecordError> errors, Comparator<RecordError> order) {
    this.output = output;
    this.errors = errors.isEmpty() ? List.of() : Collections.unmodifiableList(errors);
    this.order = order;
  }

  public boolean passed() {
    return errors.isEmpty();
  }

  /** Every error, those of fields before those of checks, and at most one for each field. */
  public List<RecordError> errors() {
    return errors;
  }

  /** The transformed copy, or the checked message itself if there are no transforms. */
  public Message output() {
    return output;
  }

  /** With the errors of a {@link Respelling}, which replace any others of the same fields. */
  public Verdict withErrors(List<RecordError> spelling) {
    if (spelling.isEmpty()) {
      return this;
    }
    List<RecordError> merged = new ArrayList<>(spelling);
    for (RecordError error : errors) {
      if (!covers(spelling, error)) {
        merged.add(error);
      }
    }
    merged.sort(order);
    return new Verdict(output, merged, order);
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
