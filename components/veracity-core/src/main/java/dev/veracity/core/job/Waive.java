package dev.veracity.core.job;

import dev.veracity.core.duplicate.DuplicateCheck;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Releases records past the named checks, if those are all that stands in their way. */
final class Waive implements Action {
  private final Waiver waiver;

  // Records that share a status share their marks too.
  private final Map<Status, Map<String, String>> marks = new WeakHashMap<>();

  /** The arguments are the checks, and last the reason. */
  Waive(List<String> arguments) {
    int last = arguments.size() - 1;
    this.waiver = Waiver.of(arguments.subList(0, last), arguments.get(last));
  }

  static List<String> arguments(Waiver waiver) {
    List<String> arguments = new ArrayList<>(waiver.checks());
    arguments.add(waiver.reason());
    return arguments;
  }

  @Override
  public void apply(StoredRecord record, Step step) {
    Status status = record.status();
    if (record.source().staged()) {
      step.skip(record, StateActions.STAGED);
      return;
    }
    if (!status.state().isOpen()) {
      step.skipForState(record);
      return;
    }
    // Only a replay finds duplicates, so the last word on them stands.
    List<RecordError> duplicate =
        status.errors().stream().filter(DuplicateCheck::gives).collect(Collectors.toList());
    List<RecordError> left = new ArrayList<>(record.checkPast(waiver).errors());
    left.addAll(waiver.rest(duplicate));
    if (left.stream().anyMatch(error -> error.code().equals("MALFORMED"))) {
      step.skip(record, "it is malformed, which can't be waived");
    } else if (!left.isEmpty()) {
      step.skip(record, "it fails " + Waiver.nameOf(left.get(0)) + ", which is not waived");
    } else if (duplicate.isEmpty() && record.check().passed()) {
      step.skip(record, "it fails no check, so a plain release will do");
    } else {
      step.change(
          record,
          status.toBuilder()
              .destination(record.source().home())
              .marks(marks.computeIfAbsent(status, any -> waiver.addedTo(status.marks()))));
    }
  }
}
