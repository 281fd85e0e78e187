package dev.veracity.core.validation;

import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.List;

/** Finds how one table spells its numbers and dates. For use by one thread. */
public final class SpellingSurvey {
  private final List<Field> fields = new ArrayList<>();
  private final List<ColumnSurvey> columns = new ArrayList<>();
  private final CellIndexes cells;

  public SpellingSurvey(RecordType type) {
    for (Field field : type.fields()) {
      boolean isDate = field.type() == FieldType.DATE_TIME && field.dates().format() == null;
      if (isDate || field.type().isNumber()) {
        fields.add(field);
        columns.add(isDate ? new DateSurvey(field) : new NumberSurvey(field));
      }
    }
    cells = new CellIndexes(fields);
  }

  public void observe(Row row) {
    if (!row.hasFields()) {
      return;
    }
    int[] indexes = cells.in(row.columns());
    for (int i = 0; i < indexes.length; i++) {
      if (indexes[i] >= 0) {
        columns.get(i).observe(row.cell(indexes[i]).strip());
      }
    }
  }

  /** What the rows so far prove. More rows can change that, but not the returned value. */
  public Respelling result() {
    List<Field> respelled = new ArrayList<>();
    List<Spelling> spellings = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Spelling spelling = columns.get(i).result();
      if (spelling != null) {
        respelled.add(fields.get(i));
        spellings.add(spelling);
      }
    }
    return new Respelling(respelled, spellings);
  }
}
