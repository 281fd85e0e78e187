package dev.veracity.store;

import static dev.veracity.store.Samples.CALLS;
import static dev.veracity.store.Samples.KEY;
import static dev.veracity.store.Samples.NEW;
import static dev.veracity.store.Samples.NO_ROWS;
import static dev.veracity.store.Samples.all;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.message;
import static dev.veracity.store.Samples.next;
import static dev.veracity.store.Samples.offsets;
import static dev.veracity.store.Samples.reading;
import static dev.veracity.store.Samples.repair;
import static dev.veracity.store.Samples.single;
import static dev.veracity.store.Samples.source;
import static dev.veracity.store.Samples.together;
import static dev.veracity.store.Samples.update;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Tally;
import dev.veracity.core.record.TallyKey;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

abstract class SaveContract extends StoreContract {
  private static final Status RELEASED =
      NEW.toBuilder().destination(Destination.COLLECTORS).build();

  SaveContract(TestDatabase database) {
    super(database);
  }

  @Test
  void everyVersionAndChangeIsKept() {
    BlockUpdate first = repair(captured(block(2)), 7);
    Block block = saved(repair(saved(first), 8));

    assertThat(block.revision()).isEqualTo(2);
    assertThat(block.lookup()).containsExactly(9);
    assertThat(block.weight()).isEqualTo(8);
    assertThat(messages(1, 0)).containsExactly(message(1), message(2));
    assertThat(messages(1, 1)).containsExactly(message(100), message(101));
    assertThat(blocks.changes(1)).extracting(Change::jobId).containsExactly(7L, 8L);
    Change change = blocks.changes(7, List.of(1L, 50L)).get(1L);
    assertThat(change.action()).isEqualTo("repair");
    assertThat(change.before()).containsExactly(NEW, NEW);
    assertThat(change.after()).isEqualTo(first.change().after());
  }

  @Test
  void oneStaleBlockStopsTheWholeSave() {
    Block one = captured(block(1));
    Block two = captured(block(1));
    saved(repair(two, 0));
    assertThat(blocks.save(List.of(repair(one, 0), repair(two, 0)), null))
        .isEqualTo(BlockStore.Saved.STALE);
    assertThat(blocks.containing(1).revision()).isZero();
    assertThat(blocks.changes(1)).isEmpty();
  }

  @Test
  void oneOfSeveralWritersWinsWhateverTheirOrder() throws Exception {
    BlockUpdate one = repair(captured(block(1)), 0);
    BlockUpdate two = repair(captured(block(1)), 0);
    assertThat(
            together(6, i -> blocks.save(i % 2 == 0 ? List.of(one, two) : List.of(two, one), null)))
        .containsOnlyOnce(BlockStore.Saved.DONE);
  }

  @Test
  void queryPassesOverBlocksWithNoSuchRecord() {
    // "Aa" and "BB" have the same hash code.
    captured(single(source("Aa"), NEW, message(1)));
    captured(single(source("BB"), RELEASED, message(1)));
    captured(single(source("Aa"), RELEASED, message(1)));
    captured(
        single(source("Aa"), NEW.toBuilder().state(State.UPDATED).tried(true).build(), message(1)));
    captured(single(new Source("Aa", InputType.BATCH, null, "", "", false), NEW, message(1)));
    Set<State> any = EnumSet.allOf(State.class);

    assertThat(found(all("Aa"))).containsExactly(1L, 3L, 4L);
    assertThat(blocks.find(all("Aa"), 1, 1)).extracting(Block::id).containsExactly(3L);
    assertThat(found(new BlockQuery("Aa", InputType.BATCH, null, any, null, false)))
        .containsExactly(5L);
    assertThat(found(new BlockQuery("Aa", InputType.UDR, "plan", any, null, false))).isEmpty();
    assertThat(
            found(new BlockQuery("Aa", InputType.UDR, "call", Set.of(State.UPDATED), null, false)))
        .containsExactly(4L);
    assertThat(found(new BlockQuery("Aa", InputType.UDR, null, any, null, true)))
        .containsExactly(1L);
    assertThat(found(new BlockQuery("Aa", InputType.UDR, null, any, Destination.COLLECTORS, false)))
        .containsExactly(3L);
    assertThat(found(new BlockQuery("Aa", InputType.UDR, null, any, Destination.ROUTE, false)))
        .isEmpty();
  }

  @Test
  void blockIsPendingAndClaimedUntilItIsDelivered() {
    BlockQuery pending =
        new BlockQuery(
            "calls", InputType.UDR, null, Set.of(State.NEW), Destination.COLLECTORS, false);
    Claim claim = new Claim(Long.MAX_VALUE, offsets(1), true);
    Block claimed =
        saved(
            new BlockUpdate(
                next(captured(block(2)), claim, NEW, RELEASED),
                null,
                null,
                offsets(),
                new Tally()));
    assertThat(found(pending)).containsExactly(1L);
    assertThat(blocks.claimed(Long.MAX_VALUE, 10)).isEmpty();
    assertThat(blocks.claimed(0, 10))
        .extracting(Block::claim)
        .singleElement()
        .usingRecursiveComparison()
        .isEqualTo(claim);

    saved(update(claimed, NEW, NEW.toBuilder().state(State.REPROCESSED).build()));
    assertThat(found(pending)).isEmpty();
    assertThat(blocks.claimed(0, 10)).isEmpty();
  }

  @Test
  void deletedRecordIsErasedEverywhere() {
    long txn = store.transactions().begin(reading(KEY), 1);
    store.transactions().append(txn, List.of(block(CALLS, KEY, 1, 2)));
    store.transactions().commit(txn, 0, NO_ROWS, new Tally());
    Block repaired = saved(repair(blocks.containing(1), 0));

    Block half = saved(update(repaired, null, repaired.status(1)));
    assertThat(messages(1, 0)).containsExactly(null, message(2));
    assertThat(messages(1, 1)).containsExactly(null, message(101));
    assertThat(blocks.changes(1).get(0).before()).containsExactly(null, NEW);
    assertThat(blocks.changes(1).get(0).after()[0]).isNull();
    assertThat(blocks.origins(List.of(1L)).get(1L))
        .containsExactly(null, block(2).origins().get(1));
    assertThat(recordsByRow(KEY)).containsOnlyKeys(2L);

    assertThat(saved(update(half, null, null))).isNull();
    assertThat(messages(1, 0)).isNull();
    assertThat(blocks.changes(1)).isEmpty();
    assertThat(blocks.origins(List.of(1L))).isEmpty();
    assertThat(blocks.save(List.of(update(half, null, null)), null))
        .isEqualTo(BlockStore.Saved.STALE);
    assertThat(blocks.capture(List.of(block(CALLS, KEY, 1, 1)))).containsExactly(3L);
  }

  @Test
  void talliesOfManyWritersAddUp() throws Exception {
    TallyKey key = new TallyKey(CALLS, Instant.EPOCH, State.UPDATED, true, false, true, "X");
    List<Block> own = IntStream.range(0, 6).mapToObj(i -> captured(block(1))).collect(toList());
    Tally tally = new Tally();
    tally.add(key, 2);
    block(1).tally().counts().forEach((was, count) -> tally.add(was, -count));

    together(
        6, i -> saved(new BlockUpdate(next(own.get(i), null, NEW), null, null, offsets(), tally)));
    assertThat(blocks.tally("calls").counts()).isEqualTo(Map.of(key, 12L));
  }
}
