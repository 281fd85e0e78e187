package dev.veracity.store;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Status;
import dev.veracity.store.codec.Blobs;
import dev.veracity.store.codec.OffsetCodec;
import dev.veracity.store.codec.StatusCodec;
import dev.veracity.store.database.Sql;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.Nullable;

/** The columns of a block that change, encoded, and the queues that they put it in. */
final class BlockState {
  static final String CLAIMED = "CLAIMED";

  private final Object[] values;
  private final Set<String> queues = new HashSet<>();
  private final boolean empty;

  BlockState(NewBlock block) {
    this(block.source(), 0, block.statuses(), null, block.lookup(), block.weight());
  }

  BlockState(Block block) {
    this(
        block.label().source(),
        block.revision(),
        statuses(block),
        block.claim(),
        block.lookup(),
        block.weight());
  }

  private BlockState(
      Source source,
      int revision,
      List<Status> statuses,
      @Nullable Claim claim,
      byte[] lookup,
      long weight) {
    StatusCodec codec = new StatusCodec(statuses);
    int states = 0;
    int untriedStates = 0;
    for (Status status : codec.distinct()) {
      int bit = StatusCodec.bit(status.state());
      states |= bit;
      Destination destination = status.destination();
      if (destination != null) {
        queues.add(queue(source.profile(), destination));
      } else if (!status.tried() && !source.staged()) {
        untriedStates |= bit;
      }
    }
    if (claim != null) {
      queues.add(CLAIMED);
    }
    empty = codec.distinct().isEmpty();
    values =
        Sql.row(
            revision,
            codec.encode(),
            claim == null ? null : OffsetCodec.encodeClaim(claim),
            Blobs.pack(lookup, lookup.length),
            weight,
            states,
            untriedStates);
  }

  private static List<Status> statuses(Block block) {
    Status[] statuses = new Status[block.size()];
    for (int i = 0; i < statuses.length; i++) {
      statuses[i] = block.status(i);
    }
    return Arrays.asList(statuses);
  }

  static String queue(String profile, Destination destination) {
    return destination.name() + " " + Sources.profileKey(profile);
  }

  /** Its revision, statuses, claim, lookup, weight, states and untried_states. */
  Object[] values() {
    return values;
  }

  Set<String> queues() {
    return queues;
  }

  /** Whether every record has been deleted. */
  boolean isEmpty() {
    return empty;
  }
}
