package dev.veracity.core.staging;

import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.SoundFile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.Stage;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One load of one type: it compares the rows of its files with those that are staged. */
final class Load {
  static final String ACTION = "load";

  private final BlockStore store;
  private final Clock clock;
  private final IngestOrder order;
  private final RecordType type;
  private final EarlierRows earlier;
  private final Modifications modifications;
  private final RowSet modified = new RowSet();
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private final Map<Failure, Failure> asStaged = new HashMap<>();

  private boolean hasUnknownKey;

  Load(BlockStore store, Clock clock, IngestOrder order, RecordType type) {
    this.store = store;
    this.clock = clock;
    this.order = order;
    this.type = type;
    this.earlier = new EarlierRows(new StagedRows(store, clock), order.profile(), type);
    this.modifications = new Modifications(store, clock, order.caller().name());
    List.of("staged", "new", "modified", "existing", "deleted", "spared")
        .forEach(name -> counts.put(name, 0L));
  }

  void read(SoundFile file, FileTransaction.Rows fresh) {
    file.forEach(
        row -> {
          count("staged");
          long id = earlier.match(row.message().body());
          if (id == 0) {
            count("new");
            hasUnknownKey |= !row.message().body().hasFields();
            Failure staged =
                asStaged.computeIfAbsent(
                    row.failure(),
                    spelled -> new Failure(List.of(), Stage.first(spelled.marks()).marks()));
            fresh.add(new Reject(row.message(), staged, row.row(), row.line(), row.facts()));
          } else if (earlier.isMalformed(id)) {
            hasUnknownKey = true;
          } else if (!earlier.hasContent(id, row.message().body())) {
            count("modified");
            modified.add(id);
            modifications.add(earlier.blockOf(id), id, row);
          }
        });
  }

  /** Notes what became of the rows that were staged already, and gives the counts. */
  Map<String, Long> finish(boolean full) {
    if (full && counts.getOrDefault("staged", 0L) == 0) {
      // An export that failed often leaves just a header, and the next deployment would empty the
      // table.
      throw new UsageException(
          "A full load with no rows would delete every "
              + type.name()
              + " from its targets, so nothing was changed. Check that the files are complete.");
    }
    modifications.save();
    StageEdits edits = new StageEdits(store, clock, ACTION, order.caller().name());
    new StagedRows(store, clock)
        .forEach(
            order.profile(),
            type,
            row -> {
              if (!earlier.holds(row.block()) || modified.has(row.id())) {
                return;
              }
              boolean wasDeleted = row.stage().isDeleted();
              if (earlier.wasMatched(row.id())) {
                count(wasDeleted ? "new" : "existing");
                Stage.RecordStatus found =
                    wasDeleted ? Stage.RecordStatus.NEW : Stage.RecordStatus.EXISTING;
                edits.add(row.block().id(), row.offset(), found, stage -> stage.found(found));
              } else if (full && !wasDeleted && hasUnknownKey) {
                // The malformed row may be this one, which targets must not lose for that.
                count("spared");
              } else if (full && !wasDeleted) {
                count("deleted");
                edits.add(
                    row.block().id(),
                    row.offset(),
                    Stage.RecordStatus.DELETED,
                    stage -> stage.unapproved().found(Stage.RecordStatus.DELETED));
              }
            });
    edits.save();
    return counts;
  }

  private void count(String name) {
    counts.merge(name, 1L, Long::sum);
  }
}
