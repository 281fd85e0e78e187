package dev.veracity.core.suggest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.job.RepairStep;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A rule that would put some failing values right, with what it would do. */
public final class Suggestion {
  static final int SAMPLES = 3;

  private final String type;
  private final Remedy remedy;
  private final List<RecordError> errors;
  private final long count;
  private final List<RepairStep> steps;
  private final List<Map<String, Object>> samples;
  private final String field;

  Suggestion(
      String type,
      String field,
      Remedy remedy,
      List<RecordError> errors,
      long count,
      List<RepairStep> steps,
      List<Map<String, Object>> samples) {
    this.type = type;
    this.field = field;
    this.remedy = remedy;
    this.errors = List.copyOf(errors);
    this.count = count;
    this.steps = List.copyOf(steps);
    this.samples = List.copyOf(samples);
  }

  static Map<String, Object> sample(long id, List<Map<String, Object>> changes) {
    Map<String, Object> sample = new LinkedHashMap<>();
    sample.put("id", id);
    sample.put("changes", changes);
    return sample;
  }

  static Map<String, Object> change(String field, String before, String after) {
    Map<String, Object> change = new LinkedHashMap<>();
    change.put("field", field);
    change.put("before", before);
    change.put("after", after);
    return change;
  }

  /** True for the records that have an error that one of the rules is about. */
  static String where(List<Suggestion> rules) {
    return rules.stream()
        .flatMap(rule -> rule.errors.stream())
        .map(Guard::hasError)
        .distinct()
        .collect(joining(" or "));
  }

  String type() {
    return type;
  }

  Kind kind() {
    return remedy.kind;
  }

  long count() {
    return count;
  }

  List<RepairStep> steps() {
    return steps;
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("type", type);
    map.put("field", field);
    map.put("kind", remedy.kind.toString());
    map.put("title", remedy.title);
    map.put("count", count);
    map.put("warning", remedy.warning);
    map.put("where", where(List.of(this)));
    map.put("steps", steps.stream().map(RepairStep::toMap).collect(toList()));
    map.put("samples", samples);
    return map;
  }
}
