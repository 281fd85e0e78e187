package dev.veracity.core.job;

import dev.veracity.core.duplicate.Match;
import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.reference.Keys;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.Verdict;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Which staged row has each key, for one job. A type's keys are read when first asked for. */
final class KeyOwners {
  private static final String CODE = "DUPLICATE_UDR";

  private final BlockStore store;
  private final Map<String, SeenKeys> byType = new HashMap<>();

  KeyOwners(BlockStore store) {
    this.store = store;
  }

  /** The verdict's errors, and one more if another row has the key of its output. */
  List<RecordError> errors(StoredRecord row, Verdict verdict) {
    RecordType type = row.type();
    RowKey key = type == null ? null : Keys.ofKey(type, verdict.output().body());
    if (type == null
        || key == null
        || byType.computeIfAbsent(type.name(), any -> read(row, type)).add(key, row.id())
            == Match.NONE) {
      return verdict.errors();
    }
    String field = type.keyFields().get(0).name();
    List<RecordError> errors = new ArrayList<>(verdict.errors());
    if (errors.stream().noneMatch(error -> field.equals(error.field()))) {
      String names =
          type.keyFields().stream().map(Field::name).collect(Collectors.joining(" and "));
      errors.add(new RecordError(field, CODE, "another staged row has the same " + names));
    }
    return errors;
  }

  /** The same for a repair, which seldom touches a key, and then need not read all the others. */
  List<RecordError> errorsAfterRepair(StoredRecord row, Verdict verdict) {
    RecordType type = row.type();
    boolean settled =
        type != null
            && row.stage().isValidated()
            && row.errors().stream().noneMatch(error -> error.code().equals(CODE))
            && Objects.equals(
                Keys.ofKey(type, row.output()), Keys.ofKey(type, verdict.output().body()));
    return settled ? verdict.errors() : errors(row, verdict);
  }

  /** An approved row keeps its key; among the others, the oldest has it. */
  private SeenKeys read(StoredRecord asking, RecordType type) {
    SeenKeys keys = new SeenKeys();
    StagedRows staged = new StagedRows(store, Clock.fixed(asking.now(), ZoneOffset.UTC));
    for (boolean approved : List.of(true, false)) {
      staged.forEach(
          asking.profile(),
          type,
          row -> {
            boolean due = StagedRows.isLive(row.status()) && row.stage().isApproved() == approved;
            RowKey key = due ? Keys.ofKey(type, row.output()) : null;
            if (key != null) {
              keys.add(key, row.id());
            }
          });
    }
    return keys;
  }
}
