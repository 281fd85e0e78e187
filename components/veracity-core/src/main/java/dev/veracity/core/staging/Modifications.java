package dev.veracity.core.staging;

import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Weight;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The rows to which a load gives new content. They come in any order, and are written by block. */
final class Modifications {
  private static final long MAX_WEIGHT = 32 << 20;

  private final BlockStore store;
  private final Clock clock;
  private final String user;
  private final SortedMap<Long, Map<Integer, Reject>> byBlock = new TreeMap<>();
  private long weight;

  Modifications(BlockStore store, Clock clock, String user) {
    this.store = store;
    this.clock = clock;
    this.user = user;
  }

  void add(long blockId, long id, Reject row) {
    byBlock.computeIfAbsent(blockId, any -> new HashMap<>()).put((int) (id - blockId), row);
    weight += Weight.of(row.message().body());
    if (weight >= MAX_WEIGHT) {
      save();
    }
  }

  void save() {
    store.editInSpans(byBlock.keySet(), this::apply);
    byBlock.clear();
    weight = 0;
  }

  private BlockEdit apply(Block block) {
    BlockEdit edit = new BlockEdit(block, Load.ACTION, 0, user, clock.instant());
    Objects.requireNonNull(byBlock.get(block.id()))
        .forEach(
            (offset, row) -> {
              Status status = block.status(offset);
              if (status == null) {
                throw new StoreException(
                    "Row "
                        + (block.id() + offset)
                        + " was deleted while it was being loaded. Load the files again.");
              }
              Stage stage =
                  Stage.of(status)
                      .reloaded(block.revision() + 1, row.failure().marks())
                      .found(Stage.RecordStatus.MODIFIED);
              State state = status.state().isOpen() ? State.NEW : status.state();
              edit.set(
                  offset,
                  status.toBuilder()
                      .state(state)
                      .errors(List.of())
                      .errorCode("")
                      .marks(stage.marks()),
                  row.message());
            });
    return edit;
  }
}
