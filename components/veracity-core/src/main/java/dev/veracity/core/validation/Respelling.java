package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a table's numbers and dates in the spellings that it proved. Threads may share it. */
public final class Respelling {
  private final CellIndexes cells;
  private final List<Spelling> spellings;
  private final Map<String, String> codes;

  Respelling(List<Field> fields, List<Spelling> spellings) {
    this.cells = new CellIndexes(fields);
    this.spellings = List.copyOf(spellings);
    Map<String, String> marks = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      marks.put(SpelledMessage.SPELLING + fields.get(i).name(), spellings.get(i).code());
    }
    this.codes = Map.copyOf(marks);
  }

  /** What a stored row with these {@link #errors} must remember, for {@link SpelledMessage}. */
  public Map<String, String> marks(List<RecordError> errors) {
    if (errors.isEmpty()) {
      return codes;
    }
    Map<String, String> marks = new HashMap<>(codes);
    errors.forEach(error -> marks.put(SpelledMessage.UNREAD + error.field(), ""));
    return marks;
  }

  /** Whether it changes no row and finds no error. */
  public boolean isPlain() {
    return spellings.isEmpty();
  }

  /** The row spelled plainly, with its original text as {@link Row#raw}. */
  public Row apply(Row row) {
    if (isPlain() || !row.hasFields()) {
      return row;
    }
    int[] indexes = cells.in(row.columns());
    String[] changed = null;
    for (int i = 0; i < indexes.length; i++) {
      String value = indexes[i] < 0 ? "" : row.cell(indexes[i]).strip();
      String plain = spellings.get(i).plain(value);
      if (!plain.equals(value)) {
        if (changed == null) {
          changed = new String[row.columns().names().size()];
          Arrays.setAll(changed, row::cell);
        }
        changed[indexes[i]] = plain;
      }
    }
    return changed == null ? row : Row.of(row.columns(), changed, row.text());
  }

  /**
   * The values of a row, as it was read, that don't fit their column's spelling or whose spelling
   * nothing proves. Some look plain to a validator, so add these with {@link Verdict#withErrors}.
   */
  public List<RecordError> errors(Row original) {
    if (isPlain() || !original.hasFields()) {
      return List.of();
    }
    int[] indexes = cells.in(original.columns());
    List<RecordError> errors = new ArrayList<>();
    for (int i = 0; i < indexes.length; i++) {
      RecordError error =
          indexes[i] < 0 ? null : spellings.get(i).error(original.cell(indexes[i]).strip());
      if (error != null) {
        errors.add(error);
      }
    }
    return List.copyOf(errors);
  }
}
