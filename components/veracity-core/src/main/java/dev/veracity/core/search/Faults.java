package dev.veracity.core.search;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.Cause;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.validation.Validator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/**
 * Counts records by what is wrong with them. A field's error is told by its code and field, and any
 * other by its code and {@link Cause}.
 */
final class Faults {
  /** The causes of one code that are listed. The others make one group. */
  private static final int LISTED = 20;

  /** Messages can differ in words too, so that no two have one cause. */
  private static final int MAX_CAUSES = 2000;

  private static final String OTHERS = "(other causes)";

  private final Mask mask;
  private final Map<List<String>, Group> groups = new LinkedHashMap<>();

  /** For each code, the records of each cause, in all workflows. */
  private final Map<String, Map<String, Long>> causes = new HashMap<>();

  private final Set<String> codesOfFields = new HashSet<>();
  private int causeCount;

  Faults(Mask mask) {
    this.mask = mask;
  }

  void add(List<RecordError> errors, String workflow, long count) {
    // A record with the same fault twice counts once.
    errors.stream()
        .map(error -> groupOf(error, causeOf(error, count), workflow, groups))
        .distinct()
        .forEach(group -> group.count += count);
  }

  /** The largest first, each with the message of its first record. */
  List<Map<String, Object>> toMaps() {
    Map<String, List<String>> listed = new HashMap<>();
    causes.forEach((code, counts) -> listed.put(code, commonest(counts)));
    Map<List<String>, Group> shown = new LinkedHashMap<>();
    for (Group group : groups.values()) {
      if (group.first.field() != null) {
        codesOfFields.add(group.first.code());
      }
      boolean apart =
          group.cause == null
              || listed.getOrDefault(group.first.code(), List.of()).contains(group.cause);
      groupOf(group.first, apart ? group.cause : OTHERS, group.workflow, shown).count +=
          group.count;
    }
    return shown.values().stream()
        .sorted(Comparator.comparingLong(group -> -group.count))
        .map(group -> toMap(group, listed.getOrDefault(group.first.code(), List.of())))
        .collect(Collectors.toList());
  }

  /** Null if it has none to tell: even the groups of hidden messages would give them away. */
  @Nullable
  private String causeOf(RecordError error, long count) {
    if (error.field() != null || mask.hides() || Validator.isOfWholeRow(error)) {
      return null;
    }
    String cause = Cause.of(error.message());
    Map<String, Long> ofCode = causes.computeIfAbsent(error.code(), any -> new LinkedHashMap<>());
    if (!ofCode.containsKey(cause)) {
      if (causeCount >= MAX_CAUSES && ofCode.size() >= LISTED) {
        return OTHERS;
      }
      causeCount++;
    }
    ofCode.merge(cause, count, Long::sum);
    return cause;
  }

  private Group groupOf(
      RecordError error, @Nullable String cause, String workflow, Map<List<String>, Group> among) {
    return among.computeIfAbsent(
        Arrays.asList(error.code(), error.field(), cause, kindOf(error), workflow),
        any -> new Group(error, cause, workflow));
  }

  /** A missing value and one that is not approved have the same code, and different remedies. */
  @Nullable
  private String kindOf(RecordError error) {
    return error.code().equals(Reference.CODE) && error.field() != null && !mask.hides()
        ? error.message()
        : null;
  }

  private static List<String> commonest(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .sorted(Comparator.comparingLong(cause -> -cause.getValue()))
        .limit(LISTED)
        .map(Map.Entry::getKey)
        .collect(Collectors.toList());
  }

  private Map<String, Object> toMap(Group group, List<String> listed) {
    Map<String, Object> map = mask.errors(List.of(group.first)).get(0).toMap();
    if (OTHERS.equals(group.cause)) {
      map.put("message", OTHERS);
    }
    map.put("cause", group.cause);
    map.put("workflow_name", group.workflow);
    map.put("count", group.count);
    map.put("where", conditionOf(group, listed));
    return map;
  }

  private String conditionOf(Group group, List<String> listed) {
    String code = group.first.code();
    String field = group.first.field();
    if (field != null) {
      String kind = kindOf(group.first);
      return call("hasError", code, List.of(field))
          + (kind == null ? "" : " and errors[*].message = " + Literals.quote(kind));
    }
    if (group.cause != null && !group.cause.equals(OTHERS)) {
      return call("hasCause", code, List.of(group.cause));
    }
    return call("hasError", code, List.of())
        + (codesOfFields.contains(code) ? " and errors[*].field is null" : "")
        + (group.cause == null ? "" : " and not " + call("hasCause", code, listed));
  }

  private static String call(String function, String code, List<String> more) {
    return Stream.concat(Stream.of(code), more.stream())
        .map(Literals::quote)
        .collect(Collectors.joining(", ", function + "(", ")"));
  }

  private static final class Group {
    final RecordError first;
    @Nullable final String cause;
    final String workflow;
    long count;

    Group(RecordError first, @Nullable String cause, String workflow) {
      this.first = first;
      this.cause = cause;
      this.workflow = workflow;
    }
  }
}
