package dev.veracity.core.validation;

import dev.veracity.core.message.Columns;
import dev.veracity.core.profile.Field;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Finds the cells of some fields, once for all the rows that share a header. */
final class CellIndexes {
  private final List<Field> fields;
  @Nullable private volatile Map.Entry<Columns, int[]> latest;

  CellIndexes(List<Field> fields) {
    this.fields = List.copyOf(fields);
  }

  /** For each field its column, or -1. Callers must not change the array. */
  int[] in(Columns columns) {
    Map.Entry<Columns, int[]> known = latest;
    if (known == null || known.getKey() != columns) {
      int[] indexes = new int[fields.size()];
      for (int i = 0; i < indexes.length; i++) {
        indexes[i] = columns.indexOf(fields.get(i).name());
      }
      known = Map.entry(columns, indexes);
      latest = known;
    }
    return known.getValue();
  }
}
