package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData;
import dev.veracity.core.validation.ValueCheck;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** All that is known of one field: what it allows, and its valid and failing values. */
final class Column {
  private static final int MOST_APPROVED = 50_000;

  final Field field;
  final ValidValues valid;
  final FailingValues failing;
  final EarlierUnits earlierUnits = new EarlierUnits();
  private final ValueCheck check;
  @Nullable private final Reference reference;
  private final Set<String> listed;
  private final boolean hasList;

  Column(Field field, @Nullable Reference reference, ValidValues valid, FailingValues failing) {
    this.field = field;
    this.valid = valid;
    this.failing = failing;
    this.check = new ValueCheck(field);
    this.reference = reference;
    List<String> approved =
        reference == null ? List.of() : reference.approvedValues(MOST_APPROVED + 1);
    // The closest value in part of a list may not be the closest of all.
    boolean whole = reference != null && approved.size() <= MOST_APPROVED;
    this.listed = new LinkedHashSet<>(whole ? approved : field.values());
    this.hasList = whole || (isText() && !listed.isEmpty());
  }

  /** The field as an expression names it. */
  String name() {
    return nameOf(field.name());
  }

  static String nameOf(String path) {
    return Assignment.quotedTarget("payload" + (path.startsWith("[") ? "" : ".") + path);
  }

  boolean isText() {
    return field.type() == FieldType.SHORT_TEXT || field.type() == FieldType.LONG_TEXT;
  }

  boolean isNumber() {
    return field.type().isNumber();
  }

  boolean isDate() {
    return field.type() == FieldType.DATE_TIME;
  }

  /** Whether it takes only the values of {@link #listed}. */
  boolean hasList() {
    return hasList;
  }

  Set<String> listed() {
    return listed;
  }

  /** Whether it refuses most texts, so that one that passes says something. */
  boolean isStrict() {
    return hasList || !isText() || field.pattern() != null;
  }

  /** Whether the text is a value, and a valid one. */
  boolean accepts(String text) {
    return !text.isBlank() && (!hasList || listed.contains(text)) && check.passes(text);
  }

  /** Whether the value refers to a row that exists, and only lacks its approval. */
  boolean awaitsApproval(String text) {
    return reference != null
        && reference.fields().size() == 1
        && check.passes(text)
        && reference.find(List.of(text)) != ReferenceData.Presence.MISSING;
  }

  /** The values that are known to be in use. */
  Set<String> known() {
    return hasList ? listed : valid.all();
  }

  /** The one candidate that is valid, or among several the one that is in use; or null. */
  @Nullable
  String only(Stream<String> candidates) {
    List<String> passing = candidates.distinct().filter(this::accepts).collect(toList());
    if (passing.size() > 1) {
      passing.retainAll(known());
    }
    return passing.size() == 1 ? passing.get(0) : null;
  }

  /** A valid value as an expression. */
  String literal(String value) {
    return value.isEmpty()
        ? "null"
        : isNumber() && Texts.isPlainNumber(value) ? value : Literals.quote(value);
  }
}
