package dev.veracity.store;

import dev.veracity.core.record.Change;
import dev.veracity.core.record.Status;
import dev.veracity.store.codec.StatusCodec;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A change as the columns action, job_id and statuses: those before, then those after. */
final class Changes {
  private Changes() {}

  static Object[] values(Change change) {
    List<Status> both = new ArrayList<>(Arrays.asList(change.before()));
    Collections.addAll(both, change.after());
    return Sql.row(change.action(), change.jobId(), new StatusCodec(both).encode());
  }

  static Change read(Cells cells) throws SQLException {
    String action = cells.text();
    long jobId = cells.number();
    Status[] both = StatusCodec.decode(cells.bytes());
    int size = both.length / 2;
    return new Change(
        action, jobId, Arrays.copyOf(both, size), Arrays.copyOfRange(both, size, both.length));
  }
}
