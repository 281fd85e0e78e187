package dev.veracity.core.staging;

import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.duplicate.Match;
import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Stage;
import dev.veracity.core.reference.Keys;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the values that records refer to and that one type lacks, and makes a row of each. */
final class Extraction {
  private final RecordType into;
  private final Columns columns;
  private final FileTransaction.Rows rows;
  private final SeenKeys made = new SeenKeys();
  private final Failure staged = new Failure(List.of(), Stage.first(Map.of()).marks());
  private long count;

  Extraction(RecordType into, FileTransaction.Rows rows) {
    this.into = into;
    this.rows = rows;
    this.columns =
        new Columns(
            into.fields().stream()
                .filter(field -> !field.path().hasWildcard())
                .map(Field::name)
                .collect(Collectors.toList()),
            ',');
  }

  /** Whether the type has a reference whose missing values are to become rows of the other. */
  static boolean feeds(RecordType type, RecordType other) {
    return type.references().stream().anyMatch(reference -> feeds(reference, other));
  }

  private static boolean feeds(Reference reference, RecordType other) {
    return reference.extracts() && reference.source().equals(other.name());
  }

  /** A record that is quarantined for a missing value counts as much as a staged row. */
  void add(StoredRecord record, RecordType type) {
    boolean live =
        record.isStaged() ? StagedRows.isLive(record.status()) : record.status().state().isOpen();
    boolean unchecked = record.isStaged() && !record.stage().isValidated();
    if (!live
        || !(unchecked
            || record.errors().stream().anyMatch(error -> error.code().equals(Reference.CODE)))) {
      return;
    }
    Verdict verdict = record.check();
    for (Reference reference : type.references()) {
      if (feeds(reference, into)) {
        reference
            .usesIn(verdict.values())
            .forEach(
                (field, values) -> {
                  if (fails(verdict, field)
                      && reference.find(values) == ReferenceData.Presence.MISSING) {
                    stage(reference, values);
                  }
                });
      }
    }
  }

  long count() {
    return count;
  }

  private static boolean fails(Verdict verdict, String field) {
    return verdict.errors().stream()
        .anyMatch(error -> error.code().equals(Reference.CODE) && field.equals(error.field()));
  }

  private void stage(Reference reference, List<Object> values) {
    String[] cells = new String[columns.names().size()];
    Arrays.fill(cells, "");
    for (int i = 0; i < values.size(); i++) {
      cells[columns.indexOf(reference.columns().get(i))] = Values.text(values.get(i));
    }
    List<Field> fields = columns.names().stream().map(into::field).collect(Collectors.toList());
    if (made.add(Keys.of(fields, List.of((Object[]) cells)), 0) == Match.NONE) {
      rows.add(
          new Reject(
              new Message(Row.of(columns, cells, null), Map.of()), staged, ++count, 0, Map.of()));
    }
  }
}
