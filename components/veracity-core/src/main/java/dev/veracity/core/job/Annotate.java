package dev.veracity.core.job;

import dev.veracity.core.record.Annotations;
import dev.veracity.core.record.Status;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BiFunction;

/** The actions that put tags and notes on records, in any state. */
final class Annotate {
  private Annotate() {}

  static Action tags(List<String> tags, boolean present) {
    return marks(
        present ? "it is tagged so already" : "it has no such tag",
        (status, step) -> Annotations.withTags(status, tags, present));
  }

  static Action note(String text) {
    return marks(
        "it has this note already",
        (status, step) ->
            Annotations.withNote(status, step.jobId(), step.user(), step.now(), text));
  }

  private static Action marks(
      String ifUnchanged, BiFunction<Status, Step, Map<String, String>> marks) {
    // Records that share a status share the result, which spares a million copies of one note.
    Map<Status, Map<String, String>> known = new WeakHashMap<>();
    return (record, step) -> {
      Map<String, String> next =
          known.computeIfAbsent(record.status(), status -> Map.copyOf(marks.apply(status, step)));
      if (next.equals(record.status().marks())) {
        step.skip(record, ifUnchanged);
      } else {
        step.change(record, record.status().toBuilder().marks(next));
      }
    };
  }
}
