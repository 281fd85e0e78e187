package dev.veracity.core.selection;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Status;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Changes to where staged rows stand, which apply whatever else has become of the rows. */
public final class StageEdits {
  private final BlockStore store;
  private final Clock clock;
  private final String action;
  private final String user;
  private final SortedMap<Long, Map<Object, Edit>> byBlock = new TreeMap<>();

  public StageEdits(BlockStore store, Clock clock, String action, String user) {
    this.store = store;
    this.clock = clock;
    this.action = action;
    this.user = user;
  }

  /** Changes of an equal kind must do the same, and are kept once, so that millions fit. */
  public void add(long blockId, int offset, Object kind, UnaryOperator<Stage> change) {
    byBlock
        .computeIfAbsent(blockId, any -> new LinkedHashMap<>())
        .computeIfAbsent(kind, any -> new Edit(change))
        .offsets
        .set(offset);
  }

  /** Writes and forgets them. */
  public void save() {
    store.editInSpans(byBlock.keySet(), this::apply);
    byBlock.clear();
  }

  private BlockEdit apply(Block block) {
    BlockEdit edit = new BlockEdit(block, action, 0, user, clock.instant());
    for (Edit each : Objects.requireNonNull(byBlock.get(block.id())).values()) {
      Map<Status, Map<String, String>> results = new HashMap<>();
      for (int offset : each.offsets.stream().toArray()) {
        Status status = edit.status(offset);
        if (status != null) {
          Map<String, String> marks =
              results.computeIfAbsent(
                  status, any -> Map.copyOf(each.change.apply(Stage.of(status)).marks()));
          if (!marks.equals(status.marks())) {
            edit.set(offset, status.toBuilder().marks(marks));
          }
        }
      }
    }
    return edit;
  }

  private static final class Edit {
    final UnaryOperator<Stage> change;
    final BitSet offsets = new BitSet();

    Edit(UnaryOperator<Stage> change) {
      this.change = change;
    }
  }
}
