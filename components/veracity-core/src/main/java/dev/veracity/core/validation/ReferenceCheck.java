package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData.Presence;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Checks one reference. Its messages quote no value, so rows with the same fault share a status.
 */
final class ReferenceCheck {
  private final Reference reference;
  private final String missing;
  private final String notApproved;

  ReferenceCheck(Reference reference) {
    this.reference = reference;
    String others =
        reference.fields().stream()
            .skip(1)
            .map(field -> " with " + field.name())
            .collect(Collectors.joining());
    this.missing = others + " is missing from " + reference;
    this.notApproved = others + " is in " + reference + ", but that row is not approved";
  }

  /** A value that has an error already is not looked for. */
  void check(Body row, List<RecordError> errors) {
    for (int i = 1; i < reference.fields().size(); i++) {
      if (hasError(reference.fields().get(i).name(), errors)) {
        return;
      }
    }
    reference
        .usesIn(row)
        .forEach(
            (field, values) -> {
              Presence presence =
                  hasError(field, errors) || reference.isOwnRow(row, values)
                      ? Presence.APPROVED
                      : reference.find(values);
              if (presence != Presence.APPROVED) {
                String fault = presence == Presence.MISSING ? missing : notApproved;
                errors.add(new RecordError(field, Reference.CODE, field + fault));
              }
            });
  }

  private static boolean hasError(String field, List<RecordError> errors) {
    for (int i = 0; i < errors.size(); i++) {
      if (field.equals(errors.get(i).field())) {
        return true;
      }
    }
    return false;
  }
}
