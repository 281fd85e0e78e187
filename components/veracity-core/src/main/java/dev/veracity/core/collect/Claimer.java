package dev.veracity.core.collect;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Checker;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the next records of one collector, oldest first, and claims them. */
final class Claimer {
  private static final int MAX_PASSED_OVER = 100_000;

  private final Store store;
  private final Clock clock;
  private final CollectOrder order;
  private final boolean risky;
  private final Checker checker;
  private final DeadClaims deadClaims;
  private final Deque<Block> ahead = new ArrayDeque<>();

  /**
   * The revision at which a block had nothing for this collector, so that a poll need not read it.
   */
  private final Map<Long, Integer> passedOver = new HashMap<>();

  private List<Long> lastClaimed = List.of();
  private long cursor;

  /** Claims are risky if a user's route gets the records. */
  Claimer(Store store, Clock clock, CollectOrder order, boolean risky) {
    this.store = store;
    this.clock = clock;
    this.order = order;
    this.risky = risky;
    this.checker = new Checker(order.selection().profile());
    this.deadClaims = new DeadClaims(store, clock);
  }

  /** The blocks in which it has claimed records; none when it has come to the end of the store. */
  Page claimNext(Holding holding) {
    while (true) {
      // What the last claim left, or handed back, or lost to another writer, comes first.
      List<Block> again = lastClaimed.isEmpty() ? List.of() : store.blocks().get(lastClaimed);
      for (int i = again.size() - 1; i >= 0; i--) {
        ahead.addFirst(again.get(i));
      }
      lastClaimed = List.of();
      List<BlockUpdate> claims = BlockEdit.toUpdates(gather(holding.lease()));
      List<Block> blocks = claims.stream().map(BlockUpdate::block).collect(Collectors.toList());
      lastClaimed = blocks.stream().map(Block::id).collect(Collectors.toList());
      // Noted first: a write that reports a failure may still have been made.
      lastClaimed.forEach(holding::receipt);
      if (claims.isEmpty() || store.blocks().save(claims, null) == BlockStore.Saved.DONE) {
        return page(blocks);
      }
    }
  }

  /**
   * Claims one record other than the oldest: the newest, or any. It reads to the end of the store,
   * so call it on a new claimer.
   */
  Page claimSample(Holding holding, boolean newest) {
    Random random = ThreadLocalRandom.current();
    Block oldest = null;
    Block chosen = null;
    int candidates = 0;
    while (!ahead.isEmpty() || fetch()) {
      Block block = ahead.removeFirst();
      int due = block.claim() == null ? wanted(block, 2).cardinality() : 0;
      if (oldest == null && due > 0) {
        oldest = block;
        due--;
      }
      if (due > 0 && (newest || random.nextInt(++candidates) == 0)) {
        chosen = block;
      }
    }
    if (chosen == null) {
      return page(List.of());
    }
    int[] due =
        wanted(chosen, chosen.size()).stream().skip(chosen.equals(oldest) ? 1 : 0).toArray();
    if (due.length == 0) {
      return page(List.of());
    }
    BitSet one = new BitSet();
    one.set(due[newest ? due.length - 1 : random.nextInt(due.length)]);
    BlockUpdate claim = claim(chosen, one, holding.lease()).toUpdate();
    holding.receipt(chosen.id());
    boolean won = store.blocks().save(List.of(claim), null) == BlockStore.Saved.DONE;
    return page(won ? List.of(claim.block()) : List.of());
  }

  /** Whether the next claim starts from the oldest record. */
  boolean isAtStart() {
    return cursor == 0;
  }

  private List<BlockEdit> gather(long lease) {
    List<BlockEdit> edits = new ArrayList<>();
    int room = order.batchSize();
    long records = 0;
    long weight = 0;
    while (room > 0
        && !Page.isFull(records, weight)
        && (!ahead.isEmpty() || (edits.isEmpty() && fetch()))) {
      Block block = deadClaims.free(ahead.removeFirst());
      BitSet offsets = block.claim() == null ? wanted(block, room) : new BitSet();
      if (offsets.isEmpty()) {
        continue;
      }
      boolean suspect = isSuspect(block, offsets.nextSetBit(0));
      if (suspect && !edits.isEmpty()) {
        ahead.addFirst(block);
        break;
      }
      edits.add(claim(block, offsets, lease));
      // The rest of a block goes before the next one, and a suspect goes alone.
      room = suspect || hasSuspect(block) ? 0 : room - offsets.cardinality();
      records += block.size();
      weight += block.weight();
    }
    return edits;
  }

  /** False at the end of the store, from where the next claim starts over. */
  private boolean fetch() {
    Selection selection = order.selection();
    String profile = selection.profile().name();
    TreeMap<Long, Block> found = new TreeMap<>();
    List<BlockQuery> queries = new ArrayList<>();
    queries.add(
        new BlockQuery(
            profile,
            selection.inputType(),
            selection.udrType(),
            EnumSet.allOf(State.class),
            order.destination(),
            false));
    if (!order.releases().isEmpty()) {
      queries.add(
          new BlockQuery(
              profile, selection.inputType(), selection.udrType(), order.releases(), null, true));
    }
    long complete = Long.MAX_VALUE;
    for (BlockQuery query : queries) {
      List<Block> blocks = store.blocks().find(query, cursor, Scan.FETCH);
      blocks.forEach(block -> found.put(block.id(), block));
      // Past the end of one list, it may have more that the other's end would jump over.
      complete =
          blocks.isEmpty() ? complete : Math.min(complete, blocks.get(blocks.size() - 1).id());
    }
    ahead.addAll(found.headMap(complete, true).values());
    cursor = ahead.isEmpty() ? 0 : ahead.getLast().id();
    return !ahead.isEmpty();
  }

  private BitSet wanted(Block block, int room) {
    BitSet offsets = new BitSet();
    boolean otherRoute =
        order.route() != null && !order.route().equals(block.label().source().workflow());
    if (otherRoute || passedOver.getOrDefault(block.id(), -1) == block.revision()) {
      return offsets;
    }
    Page page = page(List.of(block));
    for (int offset = 0, taken = 0; offset < block.size() && taken < room; offset++) {
      StoredRecord record = page.record(block, offset);
      if (record != null && isDue(record) && order.selection().matches(record)) {
        if (isSuspect(block, offset)) {
          offsets.set(offset, taken == 0);
          break;
        }
        offsets.set(offset);
        taken++;
      }
    }
    if (offsets.isEmpty() && order.selection().isTimeless()) {
      if (passedOver.size() >= MAX_PASSED_OVER) {
        passedOver.clear();
      }
      passedOver.put(block.id(), block.revision());
    }
    return offsets;
  }

  private boolean isDue(StoredRecord record) {
    Status status = record.status();
    if (status.isPending()) {
      return status.destination() == order.destination();
    }
    return order.releases().contains(status.state())
        && !status.tried()
        && !record.source().staged()
        && record.source().home() == order.destination();
  }

  /** Whether a process died while it held the record. */
  private boolean isSuspect(Block block, int offset) {
    Status status = block.status(offset);
    return risky && status != null && status.isPending() && status.strikes() > 0;
  }

  private boolean hasSuspect(Block block) {
    return IntStream.range(0, block.size()).anyMatch(offset -> isSuspect(block, offset));
  }

  private BlockEdit claim(Block block, BitSet offsets, long lease) {
    BlockEdit edit = new BlockEdit(block, "reprocess", 0, order.caller().name(), clock.instant());
    offsets.stream()
        .forEach(
            offset -> {
              Status status = Objects.requireNonNull(block.status(offset));
              if (!status.isPending()) {
                edit.set(offset, status.toBuilder().destination(order.destination()));
              }
            });
    edit.claim(new Claim(lease, offsets, risky));
    return edit;
  }

  private Page page(List<Block> blocks) {
    return new Page(store.blocks(), checker, clock.instant(), blocks);
  }
}
