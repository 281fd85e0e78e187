package dev.veracity.store;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;

/** A source as the columns that blocks, transactions and tallies share. */
final class Sources {
  static final String COLUMNS =
      "profile, input_type, udr_type, workflow, source_name, reenters, staged";

  private Sources() {}

  static Object[] values(Source source) {
    return Sql.row(
        source.profile(),
        source.inputType(),
        source.udrType(),
        source.workflow(),
        source.name(),
        source.reenters(),
        source.staged());
  }

  static Source read(Cells cells) throws SQLException {
    return new Source(
        cells.text(),
        InputType.valueOf(cells.text()),
        cells.optionalText(),
        cells.text(),
        cells.text(),
        cells.flag(),
        cells.flag());
  }

  /** What indexes hold for a profile. Two may share it, so a query compares the name too. */
  static int profileKey(String profile) {
    return profile.hashCode();
  }
}
