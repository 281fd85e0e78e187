package dev.veracity.core.selection;

import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Which records of a profile an operation is about. It starts as all, and each method narrows it.
 */
public final class Selection {
  private final Profile profile;
  private final InputType inputType;
  @Nullable private final String udrType;
  private final List<Expression> conditions;
  @Nullable private final SortedSet<Long> ids;

  private Selection(
      Profile profile,
      InputType inputType,
      @Nullable String udrType,
      List<Expression> conditions,
      @Nullable SortedSet<Long> ids) {
    this.profile = profile;
    this.inputType = inputType;
    this.udrType = udrType;
    this.conditions = List.copyOf(conditions);
    this.ids = ids;
  }

  public static Selection all(Profile profile, InputType inputType) {
    return new Selection(profile, inputType, null, List.of(), null);
  }

  /** Only those of a type that the profile has; null changes nothing. */
  public Selection ofType(@Nullable String type) {
    return type == null
        ? this
        : new Selection(profile, inputType, profile.type(type).name(), conditions, ids);
  }

  public Selection where(Expression condition) {
    List<Expression> more = new ArrayList<>(conditions);
    more.add(condition);
    return new Selection(profile, inputType, udrType, more, ids);
  }

  public Selection withErrorCode(String code) {

    return where(Expression.parse("error_code = " + Literals.quote(code), Functions.builtIn()));
  }

  public Selection withIds(Collection<Long> recordIds) {
    return new Selection(
        profile,
        inputType,
        udrType,
        conditions,
        recordIds.stream()
            .filter(id -> ids == null || ids.contains(id))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  public Profile profile() {
    return profile;
  }

  public InputType inputType() {
    return inputType;
  }

  @Nullable
  public String udrType() {
    return udrType;
  }

  /** A value that is equal for two selections only if they select by the same rules. */
  public Object identity() {
    return Arrays.asList(profile.source(), inputType, udrType, condition(), ids);
  }

  /** The names that its conditions use. */
  public Set<String> names() {
    return conditions.stream()
        .flatMap(condition -> condition.names().stream())
        .collect(Collectors.toSet());
  }

  /** Its conditions as one expression, or null if it has none. */
  @Nullable
  public String condition() {
    String form = conditions.size() == 1 ? "%s" : "(%s)";
    return conditions.isEmpty()
        ? null
        : conditions.stream()
            .map(each -> String.format(form, each.text()))
            .collect(Collectors.joining(" and "));
  }

  /** Whether the caller has said which type is meant, or which very records. */
  public boolean namesType() {
    return udrType != null || ids != null || names().contains("udr_type");
  }

  /** Whether a record that does not match can come to match only by changing. */
  public boolean isTimeless() {
    return conditions.stream().allMatch(Expression::isTimeless);
  }

  /** Whether a record of a block that {@link Scan} gave for this selection is in it. */
  public boolean matches(StoredRecord record) {
    if (ids != null && !ids.contains(record.id())) {
      return false;
    }
    try {
      for (Expression condition : conditions) {
        if (!condition.matches(record)) {
          return false;
        }
      }
      return true;
    } catch (DeletedException meanwhile) {
      return false;
    }
  }

  @Nullable
  SortedSet<Long> ids() {
    return ids;
  }

  /** For some names, the values of which a matching record must have one. */
  Map<String, List<Object>> requiredValues() {
    Map<String, List<Object>> required = new HashMap<>();
    conditions.forEach(condition -> required.putAll(condition.requiredValues()));
    return required;
  }

  /** In words, for the list of jobs and the log. */
  @Override
  public String toString() {
    StringJoiner words = new StringJoiner(" ");
    if (ids == null && conditions.isEmpty()) {
      words.add("all");
    }
    if (udrType != null) {
      words.add(udrType);
    }
    words.add(inputType == InputType.BATCH ? "batches" : "records");
    if (ids != null) {
      words.add(ids.size() == 1 ? "with id" : "with ids");
      words.add(ids.stream().limit(20).map(String::valueOf).collect(Collectors.joining(", ")));
      if (ids.size() > 20) {
        words.add("and " + (ids.size() - 20) + " more");
      }
    }
    if (!conditions.isEmpty()) {
      words.add("where " + condition());
    }
    return words.toString();
  }
}
