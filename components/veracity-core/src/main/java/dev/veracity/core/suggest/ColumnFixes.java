package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.job.RepairStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The fixes for one field's failing values, from which its rules are made. */
final class ColumnFixes {
  /** Every record is asked about every step. What is left over is suggested the next time. */
  private static final int MOST_STEPS = 2_000;

  final Column column;

  /** The commonest value first. */
  final Map<FailingValue, Fix> fixes = new LinkedHashMap<>();

  ColumnFixes(Column column) {
    this.column = column;
    // A value that passes has an error of a check on the whole row, or of an earlier profile.
    List<FailingValue> values =
        column.failing.all().stream()
            .filter(
                value ->
                    !value.trimmed().isEmpty() && (value.unread || !column.accepts(value.text)))
            .sorted(Comparator.comparingLong(FailingValue::weight).reversed())
            .collect(toList());
    if (values.isEmpty()) {
      return;
    }
    StandIns standIns = new StandIns(column, values);
    List<Method> forAnyText = List.of(new CaseAndSpaces(column, standIns), new NoValue(column));
    // The surest comes first.
    List<Method> forValues =
        List.of(
            new YesAndNo(column, values),
            new Scores(column),
            new Amounts(column, values),
            new Durations(column, values),
            new Dates(column, values),
            new LeadingZeros(column, values),
            new Separators(column),
            new ExtraText(column, values),
            new ClockTimes(column),
            new NearMiss(column, standIns),
            new FixedText(column));
    for (FailingValue value : values) {
      Stream.concat(
              forAnyText.stream(),
              NoValue.isMeantBy(value.trimmed()) ? Stream.empty() : forValues.stream())
          .map(method -> method.fix(value))
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(fix -> fixes.put(value, fix));
    }
    dropChains();
  }

  /** Steps run in order, so one must not write what another one is looking for. */
  private void dropChains() {
    Set<String> changed = new HashSet<>();
    fixes.forEach(
        (value, fix) -> {
          if (!fix.result.equals(value.text)) {
            changed.add(value.text);
          }
        });
    fixes.values().removeIf(fix -> changed.contains(fix.result));
  }

  List<Suggestion> rules(String type) {
    Map<Remedy, Map<String, List<FailingValue>>> byRemedy = new LinkedHashMap<>();
    fixes.forEach(
        (value, fix) ->
            byRemedy
                .computeIfAbsent(fix.remedy, remedy -> new LinkedHashMap<>())
                .computeIfAbsent(
                    fix.expression != null ? fix.expression : column.literal(fix.result),
                    expression -> new ArrayList<>())
                .add(value));
    Map<String, Set<String>> known =
        Stream.of(
                column.failing.all().stream().map(value -> value.text),
                column.valid.all().stream(),
                fixes.values().stream().map(fix -> fix.result))
            .flatMap(texts -> texts)
            .collect(groupingBy(Guard::outline, toSet()));
    return byRemedy.entrySet().stream()
        .map(each -> rule(type, each.getKey(), each.getValue(), known))
        .collect(toList());
  }

  private Suggestion rule(
      String type,
      Remedy remedy,
      Map<String, List<FailingValue>> byExpression,
      Map<String, Set<String>> known) {
    List<RepairStep> steps = new ArrayList<>();
    List<FailingValue> taken = new ArrayList<>();
    long count = 0;
    for (Map.Entry<String, List<FailingValue>> alike : byExpression.entrySet()) {
      if (steps.size() >= MOST_STEPS) {
        break;
      }
      List<FailingValue> values = alike.getValue();
      boolean computed = fixOf(values.get(0)).expression != null;
      Guard guard = computed ? Guard.of(values, known) : Guard.listing(values);
      column.failing.errors(values).stream()
          .collect(groupingBy(error -> String.valueOf(error.field()), LinkedHashMap::new, toList()))
          .forEach(
              (path, errors) -> {
                String name = Column.nameOf(path);
                String expression =
                    computed ? alike.getKey().replace(column.name(), name) : alike.getKey();
                // A value that was never seen, such as 31 February, must not fail its whole record.
                if (computed && values.stream().anyMatch(value -> value.lookalikes > 0)) {
                  expression = "coalesce(" + expression + ", " + name + ")";
                }
                steps.add(
                    new RepairStep(
                        anyOf(errors) + " and " + guard.on(name), name + "=" + expression));
              });
      taken.addAll(values);
      count += guard.count();
    }
    return new Suggestion(
        type,
        column.field.name(),
        remedy,
        column.failing.errors(taken),
        count,
        steps,
        samples(taken));
  }

  private static String anyOf(List<RecordError> errors) {
    List<String> tests = errors.stream().map(Guard::hasError).distinct().collect(toList());
    return tests.size() == 1 ? tests.get(0) : "(" + String.join(" or ", tests) + ")";
  }

  /** Values that differ in more than their digits come first. */
  private List<Map<String, Object>> samples(List<FailingValue> values) {
    Map<String, FailingValue> varied = new LinkedHashMap<>();
    values.forEach(value -> varied.putIfAbsent(Guard.outline(value.text), value));
    return Stream.concat(varied.values().stream(), values.stream())
        .distinct()
        .limit(Suggestion.SAMPLES)
        .map(
            value ->
                Suggestion.sample(
                    value.id,
                    List.of(Suggestion.change(value.path, value.text, fixOf(value).result))))
        .collect(toList());
  }

  private Fix fixOf(FailingValue value) {
    return Objects.requireNonNull(fixes.get(value));
  }
}
