package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.SpelledMessage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Gathers what the records of one type show about their fields, in bounded memory. */
final class Study {
  private static final int MB = 1 << 20;
  /** Each reads a whole block again. */
  private static final int MOST_ORIGINALS = 100;

  private static final int MOST_PATHS = 10_000;
  private static final Pattern INDEX = Pattern.compile("\\[[0-9]+]");

  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, FieldPath> paths = new HashMap<>();
  private final Slides slides;
  private int repaired;

  /** @param changeable whether the caller may both see and change the field with this name */
  Study(RecordType type, Predicate<String> changeable) {
    Room forFailing = new Room(24 * MB);
    Room forShapes = new Room(4 * MB);
    Room forValid = new Room(12 * MB);
    for (Field field : type.fields()) {
      if (changeable.test(field.name())) {
        Reference reference =
            type.references().stream()
                .filter(each -> each.fields().get(0).equals(field))
                .findFirst()
                .orElse(null);
        columns.put(
            field.name(),
            new Column(
                field,
                reference,
                new ValidValues(forValid),
                new FailingValues(field, forFailing, forShapes)));
      }
    }
    this.slides = new Slides(new Neighbours(type, columns, changeable), new Room(4 * MB));
  }

  /** Notes the values that a record fails on. */
  void addFailing(StoredRecord record) {
    if (record.errors().stream().allMatch(error -> columnOf(error) == null)) {
      return;
    }
    SpelledMessage message = record.spelled();
    Body body = message.message().body();
    if (!body.hasFields()) {
      return;
    }
    List<String> slid = slides.add(record.id(), body, record.errors());
    for (RecordError error : record.errors()) {
      Column column = columnOf(error);
      Object value =
          column == null || slid.contains(error.field()) ? null : body.get(pathOf(error, column));
      if (column != null && value instanceof String) {
        column.failing.add((String) value, error, record.id(), message);
      }
    }
  }

  @Nullable
  private Column columnOf(RecordError error) {
    String field = error.field();
    Column column = field == null ? null : columns.get(field);
    return column != null || field == null || !field.contains("[")
        ? column
        : columns.get(INDEX.matcher(field).replaceAll("[*]"));
  }

  private FieldPath pathOf(RecordError error, Column column) {
    if (paths.size() > MOST_PATHS) {
      paths.clear();
    }
    return column.field.path().hasWildcard()
        ? paths.computeIfAbsent(String.valueOf(error.field()), FieldPath::parse)
        : column.field.path();
  }

  /** Notes the values that a record passes with, in the fields that others fail on. */
  void addValid(StoredRecord record) {
    Body body = record.spelled().message().body();
    if (!body.hasFields()) {
      return;
    }
    Set<String> failed =
        record.errors().stream().map(error -> String.valueOf(error.field())).collect(toSet());
    for (Column column : columns.values()) {
      for (FieldPath path :
          column.failing.all().isEmpty()
              ? List.<FieldPath>of()
              : column.field.path().expand(body)) {
        Object value = failed.contains(path.toString()) ? null : body.get(path);
        if ((value instanceof String || value instanceof Number)
            && column.accepts(Values.text(value))) {
          column.valid.add(Values.text(value));
        }
      }
    }
    slides.compare(body);
    if (record.status().messageRevision() != 0) {
      Body captured = repaired++ < MOST_ORIGINALS ? record.messageAt(0).body() : null;
      columns.values().stream()
          .filter(column -> !column.failing.all().isEmpty())
          .forEach(column -> column.earlierUnits.add(column.field, captured, body));
    }
  }

  List<ColumnFixes> fixes() {
    return columns.values().stream().map(ColumnFixes::new).collect(toList());
  }

  Slides slides() {
    return slides;
  }
}
