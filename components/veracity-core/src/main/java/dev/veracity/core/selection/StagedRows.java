package dev.veracity.core.selection;

import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;

/** The staged rows of a profile, for work that needs them all, whoever has asked for it. */
public final class StagedRows {
  private static final Caller PRODUCT = Caller.trusted("veracity");

  private final BlockStore store;
  private final Clock clock;

  public StagedRows(BlockStore store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /** Whether the row is neither missing from its source nor on its way to being deleted here. */
  public static boolean isLive(Status status) {
    return status.state().isOpen() && !Stage.of(status).isDeleted();
  }

  public static boolean isApproved(Status status) {
    return status.state().isOpen() && Stage.of(status).isApproved();
  }

  /** In the order of id. */
  public void forEach(Profile profile, RecordType type, Consumer<StoredRecord> visitor) {
    Scan.of(PRODUCT, store, Selection.all(profile, InputType.UDR).ofType(type.name()), clock)
        .within(block -> block.label().source().staged())
        .forEach(
            row -> {
              visitor.accept(row);
              return true;
            });
  }

  /** A number that changes whenever a row of the type does. It reads no message. */
  public long version(Profile profile, RecordType type) {
    BlockQuery query =
        new BlockQuery(
            profile.name(), InputType.UDR, type.name(), EnumSet.allOf(State.class), null, false);
    long version = 0;
    List<Block> blocks = store.find(query, 0, Scan.FETCH);
    while (!blocks.isEmpty()) {
      for (Block block : blocks) {
        if (block.label().source().staged()) {
          version = (version * 1_000_003 + block.id()) * 1_000_003 + block.revision();
        }
      }
      blocks = store.find(query, blocks.get(blocks.size() - 1).id(), Scan.FETCH);
    }
    return version;
  }
}
