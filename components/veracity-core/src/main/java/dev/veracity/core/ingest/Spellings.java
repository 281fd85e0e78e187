package dev.veracity.core.ingest;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.validation.Respelling;
import dev.veracity.core.validation.SpellingSurvey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * How each table of one file spells its numbers and dates. Nearly all are plain, so a first reading
 * assumes that while it surveys them, and only a file that proves otherwise is read again.
 */
final class Spellings {
  private static final int ROWS_BETWEEN_LOOKS = 1000;

  @Nullable private final RecordType type;
  private final Map<String, SpellingSurvey> surveys = new HashMap<>();
  private final Map<String, Respelling> proven = new HashMap<>();
  private boolean surveying = true;
  private boolean doubted;

  Spellings(@Nullable RecordType type) {
    this.type = type;
  }

  /** Takes note of a row. False if this reading will be done again, so the row needs no check. */
  boolean observe(SourceRow row) {
    if (surveying && type != null && row.body() instanceof Row) {
      SpellingSurvey survey = surveys.get(row.table());
      if (survey == null) {
        survey = new SpellingSurvey(type);
        surveys.put(row.table(), survey);
      }
      survey.observe((Row) row.body());
      doubted |= row.number() % ROWS_BETWEEN_LOOKS == 0 && !survey.result().isPlain();
    }
    return !doubted;
  }

  /** Ends a reading, and says whether it stands. */
  boolean settle() {
    if (!surveying) {
      return true;
    }
    surveys.forEach((table, survey) -> proven.put(table, survey.result()));
    proven.values().removeIf(Respelling::isPlain);
    boolean stands = !doubted && proven.isEmpty();
    surveying = false;
    doubted = false;
    return stands;
  }

  Body plain(SourceRow row) {
    Respelling respelling = of(row);
    return respelling == null ? row.body() : respelling.apply((Row) row.body());
  }

  List<RecordError> errors(SourceRow row) {
    Respelling respelling = of(row);
    return respelling == null ? List.of() : respelling.errors((Row) row.body());
  }

  /** The failure, with what the stored row must remember of its table's spelling. */
  Failure remembered(SourceRow row, Failure failure) {
    Respelling respelling = row.body() instanceof Row ? proven.get(row.table()) : null;
    if (respelling == null) {
      return failure;
    }
    Map<String, String> marks = new HashMap<>(failure.marks());
    marks.putAll(respelling.marks(errors(row)));
    return new Failure(failure.errors(), marks);
  }

  @Nullable
  private Respelling of(SourceRow row) {
    return row.body() instanceof Row && row.body().hasFields() ? proven.get(row.table()) : null;
  }
}
