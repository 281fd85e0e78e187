package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Check;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Phase;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** What the errors of one type do in each phase, and the order in which they are listed. */
final class ErrorPolicy {
  final Handling atRuntime;
  final Handling atExport;
  private final List<Field> fields;
  private final List<Check> checks;
  private final Map<String, Integer> ranks = new HashMap<>();

  ErrorPolicy(@Nullable RecordType type) {
    atRuntime = type == null ? Handling.QUARANTINE : type.onError(Phase.RUNTIME);
    atExport = type == null ? Handling.QUARANTINE : type.onError(Phase.EXPORT);
    fields = type == null ? List.of() : type.fields();
    checks = type == null ? List.of() : type.checks();
    fields.forEach(field -> ranks.put(field.name(), ranks.size()));
  }

  /** The errors of a phase, where those of the others that belong to it replace their fields'. */
  List<RecordError> merge(Phase phase, List<RecordError> errors, List<RecordError> others) {
    List<RecordError> added = new ArrayList<>(others);
    added.removeIf(error -> !phasesOf(error).contains(phase));
    List<RecordError> merged = new ArrayList<>(added);
    for (RecordError error : errors) {
      if (!Verdict.covers(added, error)) {
        merged.add(error);
      }
    }
    merged.sort((one, other) -> Integer.compare(rank(one), rank(other)));
    return merged;
  }

  private List<Phase> phasesOf(RecordError error) {
    Integer rank = ranks.get(error.field());
    return rank == null ? List.of(Phase.RUNTIME) : fields.get(rank).phases();
  }

  private int rank(RecordError error) {
    return checks.stream().anyMatch(check -> check.error() == error)
        ? Integer.MAX_VALUE
        : ranks.getOrDefault(error.field(), ranks.size());
  }
}
